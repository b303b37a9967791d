/** The engine's reason for a mistake as one sentence, made only from its figures. */

import type { ddz } from "games-sim";

import { language, signed } from "../lib/i18n";
import { t } from "./reasons.texts";
import { isPlay, moveName, playName } from "./words";

export function reasonText({ reason, played, better }: ddz.Mistake, legal: readonly string[]): string {
  function named(move: string): string {
    if (!isPlay(move)) return `“${moveName(move, legal)}”`;
    return move === "BR" ? t("rocket") : t("play", { cards: playName(move) });
  }
  const values: Record<string, string | number> = {
    ...reason,
    ours: named(played.move),
    other: named(better.move),
  };
  if ("bomb" in reason)
    values.bomb = reason.bomb === "BR" ? playName("BR") : t("bomb", { cards: playName(reason.bomb) });
  if ("play" in reason) values.play = playName(reason.play);
  if ("cheap" in reason)
    Object.assign(values, { cheap: playName(reason.cheap), dear: playName(reason.dear) });
  if ("cards" in reason) values.cards = playName(reason.cards);
  // A reason's chances are rounded apart from the moves', and could differ by one from those shown beside it.
  if (reason.code === "lower-chance" || reason.code === "sure-win")
    Object.assign(values, { played: played.win, better: better.win });
  if ("win" in reason) values.win = (["weak-hand", "risky-bomb"].includes(reason.code) ? played : better).win;
  if (reason.code === "smaller-score")
    for (const figure of ["played", "better"] as const)
      values[figure] = signed(Number(reason[figure].toFixed(2)));

  const sentence = t(reason.code === "missed-lead" && !reason.beaten ? "sure-lead" : reason.code, values);
  // Chinese has spaces round figures and ranks, but none between its own characters or beside its stops.
  if (language.value === "zh")
    return sentence.replace(/(\p{Script=Han}) +(?=\p{Script=Han})| +(?=[，。：；])/gu, "$1");
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
