import type { ddz } from "games-sim";
import type { VNode } from "preact";

import { signed } from "../lib/i18n";
import { t as table } from "../table/texts";
import { Icon } from "../ui/Icon";

/** The mark that only a proof gets. It is gold, unless a loss is what was proved. */
export function Proved({ isLoss, children }: { isLoss?: boolean; children: string }): VNode {
  return (
    <b class="proved" data-loss={isLoss || undefined}>
      <Icon name={isLoss ? "close" : "check"} />
      {children}
    </b>
  );
}

export function Prospects({ advice }: { advice: ddz.Advice }): VNode {
  return (
    <span class="prospects">
      {advice.sure ? (
        <Proved>{table("proved")}</Proved>
      ) : (
        !advice.ends_deal && <span>{table("estimate", { win: advice.win })}</span>
      )}
      <span class="note">{table("expected", { points: signed(Number(advice.points.toFixed(1))) })}</span>
    </span>
  );
}
