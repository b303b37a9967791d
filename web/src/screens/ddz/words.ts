/** What the table calls its buttons and its plays. */

import type { ddz } from "games-sim";

import { worded } from "../../cards/texts";
import { t } from "./texts";

export function saying(event: ddz.MoveEvent): string {
  return worded.value.ddz.saying(event);
}

/** The button for `move`, one of the `legal` moves before the first lead. It says what the seat will say. */
export function bidLabel(move: string, legal: readonly string[]): string {
  const [seat, yes] = [1, move !== "pass"];
  if (legal.includes("rob")) return saying({ type: "rob", seat, robbed: yes });
  if (legal.includes("double")) return saying({ type: "double", seat, doubled: yes });
  if (legal.includes("call") || !yes) return saying({ type: "call", seat, called: yes });
  return saying({ type: "bid", seat, bid: Number(move.replace(/\D/g, "")) as 1 | 2 | 3 });
}

/** Whether `move`, one of `legal`, is a pass that leaves being landlord to the others. */
export function leavesAuction(move: string, legal: readonly string[]): boolean {
  return move === "pass" && legal.some((other) => /^(call|rob|bid)/.test(other));
}

/** What a player calls out as they move, such as 对三. `at` varies the words for a pass. */
export function calledAloud(event: ddz.MoveEvent & { at: number }): string {
  if (event.type === "pass") return t(event.at % 2 ? "aloudPass" : "cannotBeat");
  if (event.type !== "play") return saying(event);
  const rank = t("aloudRanks").split(",")["3456789TJQKA2BR".indexOf(event.cards.charAt(0))] ?? "";
  if (event.kind === "single") return rank;
  if (event.kind === "pair") return t("aloudPair", { rank });
  return event.kind === "trio" ? t("aloudTrio", { rank }) : worded.value.ddz.kind(event.kind);
}
