/** The engine's data, put into the reader's language. */

import type { ddz, Seat } from "games-sim";

import { cardsName, t as cards } from "../../cards/texts";

import type { DdzScene } from "./calls";
import { t } from "./texts";

/** Play goes anticlockwise, so the seat after the person's is on the right. */
export function sideOf({ seat, hand_sizes }: ddz.View, other: Seat): "self" | "right" | "left" {
  return other === seat ? "self" : other === (seat % hand_sizes.length) + 1 ? "right" : "left";
}

export function nameOf({ view, names }: DdzScene, seat: Seat): string {
  return names[seat - 1] || t(sideOf(view, seat));
}

/** What a seat says as it does anything but play cards. */
export function saying(event: ddz.MoveEvent): string {
  switch (event.type) {
    case "bid":
      return event.bid ? t("bid", { points: event.bid }) : t("noCall");
    case "call":
      return t(event.called ? "call" : "noCall");
    case "rob":
      return t(event.robbed ? "rob" : "noRob");
    case "double":
      return t(event.doubled ? "double" : "noDouble");
    case "landlord":
      return t("landlord");
    case "pass":
      return t("pass");
    case "play":
      return `${cards(event.kind)} ${cardsName(event.cards)}`;
  }
}

/** The button for `move`, one of the `legal` moves before the first lead. */
export function bidLabel(move: string, legal: string[]): string {
  if (move === "call" || move === "rob" || move === "double") return t(move);
  if (move !== "pass") return t("bid", { points: move.replace(/\D/g, "") });
  return t(legal.includes("rob") ? "noRob" : legal.includes("double") ? "noDouble" : "noCall");
}

export function refusalText(refusal: ddz.Refusal): string {
  switch (refusal.code) {
    case "wrong-kind":
    case "wrong-length":
    case "too-low":
      if (refusal.kind === "rocket") return t("rocketWins");
      if (refusal.kind === "bomb") return t("bombWins");
      return t(refusal.code, { kind: cards(refusal.kind).toLowerCase(), count: refusal.last.length });
    case "not-held":
      return t(refusal.code, { cards: cardsName(refusal.missing) });
    case "not-a-move":
      return t("not-a-play");
    default:
      return t(refusal.code);
  }
}
