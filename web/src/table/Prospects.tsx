import "./Prospects.css";

import type { VNode } from "preact";

import { meanPoints } from "../lib/i18n";
import { Icon } from "../ui/Icon";
import type { Suggestion } from "./connection";
import { t } from "./texts";

/** The mark that only a proof gets. It is gold, unless a loss is what was proved. */
export function Proved({ isLoss, children }: { isLoss?: boolean; children: string }): VNode {
  return (
    <b class="proved" data-loss={isLoss || undefined}>
      <Icon name={isLoss ? "close" : "check"} />
      {children}
    </b>
  );
}

interface Props {
  advice: Suggestion;
  /** Whether it is a pass in the auction, whose chance is a peasant's beside the landlord's of the bids. */
  isAsPeasant?: boolean;
}

/** A move's chance to win, and the points that it promises. */
export function Prospects({ advice: { win, points, sure, ends_deal }, isAsPeasant }: Props): VNode {
  return (
    <span class="prospects">
      {sure ? (
        <Proved>{t("proved")}</Proved>
      ) : (
        win !== undefined && !ends_deal && <span>{t(isAsPeasant ? "asPeasant" : "estimate", { win })}</span>
      )}
      {points !== undefined && <span class="note">{t("expected", { points: meanPoints(points) })}</span>}
    </span>
  );
}
