/** The engine's reason for a mistake as one sentence, made only from its figures. */

import type { ddz } from "games-sim";

import { language, meanPoints, percent, signed } from "../lib/i18n";
import { bidLabel, leavesAuction } from "../screens/ddz/words";
import { t, type texts } from "./reasons.texts";
import { isBeforePlay, isPlay, playName } from "./words";

/** Some reasons have a second sentence, for the case in which the first would say nothing or mislead. */
function keyOf({ reason, played, better }: ddz.Mistake, legal: readonly string[]): keyof typeof texts {
  if (reason.code === "missed-lead" && !reason.beaten) return "sure-lead";
  if (reason.code === "breaks-bomb" && reason.bomb === better.move) return "whole-bomb";
  const isLikelier = better.win > played.win && percent(better.win) !== percent(played.win);
  if (isLikelier && leavesAuction(played.move, legal)) return "better-as-landlord";
  if (isLikelier && leavesAuction(better.move, legal)) return "better-as-peasant";
  return reason.code;
}

function cardsText(cards: string): string {
  return cards === "B" || cards === "R" || cards === "BR" ? t(cards) : t("cards", { cards: playName(cards) });
}

function moveText(move: string, legal: readonly string[]): string {
  if (isPlay(move)) return t("play", { cards: cardsText(move) });
  if (!isBeforePlay(legal)) return t("pass");
  const [verb = "", bid = ""] = move.split(" ");
  return t("bidding", { verb, bid, label: bidLabel(move, legal) });
}

/** They are rounded as those beside the moves are, unless that would make them equal. */
function pointsOf({ played, better }: ddz.Mistake): Record<string, string> {
  const isAlike = meanPoints(played.points) === meanPoints(better.points);
  const write = (points: number): string =>
    isAlike ? signed(Number(points.toFixed(2))) : meanPoints(points);
  return { ourPoints: write(played.points), otherPoints: write(better.points) };
}

export function reasonText(mistake: ddz.Mistake, legal: readonly string[]): string {
  const { reason, played, better } = mistake;
  const values: Record<string, string | number> = {
    played: played.win,
    better: better.win,
    ...reason,
    ...pointsOf(mistake),
    ours: moveText(played.move, legal),
    other: moveText(better.move, legal),
  };
  for (const name of ["play", "cards", "cheap", "dear"])
    if (name in reason) values[name] = cardsText(String(values[name]));
  if ("bomb" in reason)
    values.bomb = reason.bomb === "BR" ? t("BR") : t("bomb", { cards: playName(reason.bomb) });

  const sentence = t(keyOf(mistake, legal), values);
  // Chinese has spaces round figures and ranks, but none between its own characters or beside its stops.
  if (language.value === "zh")
    return sentence.replace(/(\p{Script=Han}) +(?=\p{Script=Han})| +(?=[，。：； ])/gu, "$1");
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
