/** `#/contest` takes an input, and `#/contest/ID` goes through it. */

import "./contest.css";

import type { Screen } from "../../shell/screens";
import { FromShelf } from "../../study/records";
import { StudyTile } from "../../study/StudyPage";
import { Form } from "./Form";
import { Solution } from "./Solution";
import { shelf } from "./stored";
import { t } from "./texts";

export const screen: Screen = {
  View: ({ args: [id] }) => (id ? <FromShelf shelf={shelf} id={id} View={Solution} /> : <Form />),
  entry: {
    order: 6,
    Tile: () => <StudyTile screen="contest" icon="code" title={t("title")} blurb={t("blurb")} />,
  },
};
