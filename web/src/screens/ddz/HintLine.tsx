import type { VNode } from "preact";

import { signed } from "../../lib/i18n";
import { Icon } from "../../ui/Icon";
import { t } from "./texts";
import type { Hint } from "./usePicking";

/** A hint's rank and prospects. `label` names a move that picks no cards. */
export function HintLine({ hint: { suggestion, place }, label }: { hint: Hint; label?: string }): VNode {
  return (
    <p class="notice hint-line" role="status">
      <span>{place ? t("nth", { number: place + 1 }) : t("best")}</span>
      {label && <b>{label}</b>}
      {suggestion.sure ? (
        <b class="proved">
          <Icon name="check" />
          {t("proved")}
        </b>
      ) : (
        // An estimate is never rounded to a certainty.
        suggestion.win !== undefined && (
          <span>{t("estimate", { win: Math.min(Math.max(suggestion.win, 0.01), 0.99) })}</span>
        )
      )}
      {suggestion.points !== undefined && (
        <span>{t("expected", { points: signed(Number(suggestion.points.toFixed(1))) })}</span>
      )}
    </p>
  );
}
