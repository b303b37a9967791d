/** `#/open/PACKED` puts a shared game on a table of this browser's. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { EngineMissing, quick } from "../../lib/engine";
import { unpack } from "../../lib/link";
import { Loading, Problem } from "../../shell/Page";
import type { Screen } from "../../shell/screens";
import { t as shell } from "../../shell/texts";
import { sitDown } from "../../table/tables";
import type * as Calls from "./calls";
import { t } from "./texts";

function View({ args: [packed = ""] }: { args: string[] }): VNode {
  const [fault, setFault] = useState<"damagedLink" | "engineMissing" | "newer">();

  useEffect(() => {
    let wanted = true;
    unpack(packed)
      .then((text) => quick.calls<typeof Calls>("open").admit(text))
      .then((admitted) => {
        if ("fault" in admitted) setFault(admitted.fault === "newer" ? "newer" : "damagedLink");
        else if (wanted) sitDown(admitted.game, admitted.room);
      })
      .catch((error) => setFault(error instanceof EngineMissing ? "engineMissing" : "damagedLink"));
    return () => void (wanted = false);
  }, [packed]);

  return fault ? <Problem message={fault === "newer" ? t(fault) : shell(fault)} /> : <Loading />;
}

export const screen: Screen = { View };
