/** The engine's data, put into the reader's language. */

import type { Seat, uno } from "games-sim";

import { t as cards, unoCardName } from "../../cards/texts";

import { t } from "./texts";

export interface Party {
  people: Seat[];
  names: string[];
}

export function nameOf({ people, names }: Party, seat: Seat): string {
  const usual = !people.includes(seat)
    ? t("botName", { seat })
    : people.length > 1
      ? t("personName", { seat })
      : t("you");
  return names[seat - 1] || usual;
}

/** A sentence for `remark`, unless another remark or the result tells the same. */
export function sentence(party: Party, remark: uno.Remark): string | undefined {
  const name = "seat" in remark ? nameOf(party, remark.seat) : "";
  switch (remark.type) {
    case "turn-up":
    case "play":
      return t(`told-${remark.type}`, { name, card: unoCardName(remark.card) });
    case "draws":
      return t("told-draws", { name, count: remark.count });
    case "color":
      return t("told-color", { name, color: cards(remark.color) });
    case "swap":
      return t("told-swap", { name, other: nameOf(party, remark.with) });
    case "catch":
      return t("told-catch", { name, other: nameOf(party, remark.by) });
    case "challenge":
      return t(remark.bluffed ? "told-bluffed" : "told-honest", { name });
    case "pass":
    case "penalty":
    case "new-deal":
    case "result":
    case "standings":
    case "match-end":
      return undefined;
    default:
      return t(`told-${remark.type}`, { name });
  }
}

/** `holder` is the seat whose hand is on show. Any other was trying to jump in. */
export function refusalText(refusal: uno.Refusal, holder?: Seat): string {
  if (refusal.seat !== holder && ["not-your-turn", "not-held"].includes(refusal.code)) return t("cannotJump");
  switch (refusal.code) {
    case "does-not-match":
      return t(refusal.top.startsWith("W") ? "wrongColor" : refusal.code, {
        color: cards(refusal.color).toLowerCase(),
      });
    case "penalty-first":
      return t(refusal.code, { count: refusal.cards });
    default:
      return t(refusal.code);
  }
}
