/**
 * `#/review` lists the finished deals. `#/review/TABLE/DEAL` reviews one of them, `#/review/daily/DATE` a
 * daily deal, and `#/review/PACKED` a shared one.
 */

import "./review.css";

import type { VNode } from "preact";
import { useCallback } from "preact/hooks";

import { quick } from "../../lib/engine";
import { openLink } from "../../lib/link";
import { useAnswer } from "../../lib/useAnswer";
import { Problem } from "../../shell/Page";
import type { Screen } from "../../shell/screens";
import { Unavailable } from "../../shell/Unavailable";
import { picksOf, tables } from "../../table/tables";
import { dailyTables } from "../daily/stored";
import type * as Calls from "./calls";
import { Deals } from "./Deals";
import { type Props, Review } from "./Review";
import { t } from "./texts";

const calls = quick.calls<typeof Calls>("review");

function Reviewed({ replay, ...rest }: Omit<Props, "replay"> & { replay: Calls.Replay | null }): VNode {
  return replay ? <Review replay={replay} {...rest} /> : <Problem message={t("unfinished")} />;
}

function Linked({ packed }: { packed: string }): VNode {
  const { value, fault } = useAnswer(useCallback(() => openLink(packed, calls.replay), [packed]));
  return value === undefined ? <Unavailable fault={fault} /> : <Reviewed replay={value} />;
}

/** Without `deal`, it is the table's last. */
function Stored({ shelf, id, deal }: { shelf: typeof tables; id: string; deal?: number }): VNode {
  const { value, fault } = useAnswer(
    useCallback(async () => {
      const { value: table, fault } = shelf.read(id);
      return fault ? { fault } : calls.replay(table.saved, deal);
    }, [shelf, id, deal]),
  );
  if (value === undefined) return <Unavailable fault={fault} storedAs={shelf.keyOf(id)} />;
  const table = shelf.read(id).value;
  return <Reviewed replay={value} tableId={id} picks={table && value && picksOf(table, value.scene.deal)} />;
}

export const screen: Screen = {
  View({ args: [id, part] }) {
    if (!id) return <Deals />;
    if (!part) return <Linked packed={id} />;
    if (id === "daily") return <Stored shelf={dailyTables} id={part} />;
    return <Stored shelf={tables} id={id} deal={Number(part) || 0} />;
  },
};
