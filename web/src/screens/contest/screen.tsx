/** `#/contest` takes an input, and `#/contest/ID` goes through it. */

import "./contest.css";
import "./moments.css";
import "./Trace.css";

import type { Screen } from "../../shell/screens";
import { FromShelf } from "../../study/records";
import { Form } from "./Form";
import { Solution } from "./Solution";
import { shelf } from "./stored";

export const screen: Screen = {
  View: ({ args: [id] }) => (id ? <FromShelf shelf={shelf} id={id} View={Solution} /> : <Form />),
};
