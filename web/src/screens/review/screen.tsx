/** `#/review` lists the finished deals, `#/review/TABLE/DEAL` reviews one, and `#/review/PACKED` a shared one. */

import "./review.css";

import type { VNode } from "preact";
import { useCallback } from "preact/hooks";

import { EngineMissing, quick } from "../../lib/engine";
import { unpack } from "../../lib/link";
import { Problem } from "../../shell/Page";
import type { Screen } from "../../shell/screens";
import { t as shell } from "../../shell/texts";
import { useAnswer } from "../../study/hooks";
import { Unanswered, unreadBy } from "../../study/records";
import { StudyTile } from "../../study/StudyPage";
import { NoTable } from "../../table/Frame";
import { readTable } from "../../table/tables";
import { t as table } from "../../table/texts";
import type * as Calls from "./calls";
import { Deals } from "./Deals";
import { Review } from "./Review";
import { t } from "./texts";

const calls = quick.calls<typeof Calls>("review");

/** `source` is a saved room if a `deal` is given, and otherwise the packed text of a link. */
function Opened({ source, deal }: { source: string; deal?: number }): VNode {
  const isLink = deal === undefined;
  const { value, error } = useAnswer(
    useCallback(
      async () => calls.replay(isLink ? await unpack(source) : source, deal),
      [source, deal, isLink],
    ),
  );
  const damaged = <Problem message={isLink ? shell("damagedLink") : table("damaged")} />;
  if (!value) return error && !(error instanceof EngineMissing) ? damaged : <Unanswered error={error} />;
  if ("fault" in value)
    return unreadBy(value.fault) === "newer" ? <Problem message={table("newer")} /> : damaged;
  return value.value ? (
    <Review replay={value.value} isOwn={!isLink} />
  ) : (
    <Problem message={t("unfinished")} />
  );
}

export const screen: Screen = {
  View({ args: [id, deal] }) {
    if (!id) return <Deals />;
    if (!deal) return <Opened source={id} />;
    const stored = readTable(id);
    if (typeof stored === "string")
      return <NoTable id={id} failure={stored} retry={() => location.reload()} />;
    return <Opened source={stored.saved} deal={Number(deal) || 0} />;
  },
  entry: {
    order: 4,
    Tile: () => <StudyTile screen="review" icon="chart" title={t("title")} blurb={t("blurb")} />,
  },
};
