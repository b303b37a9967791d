import { ddz } from "games-sim";

import { openRecord } from "../../study/testing.js";

/** Only the 7 wins. */
export const PUZZLE = ["789A", "678TA2"];

/** A whole deal, which no search gets through while a test lasts. */
export const FULL_HANDS = ["34445667799TTJJKAA2B", "334557889TTJQQKA2", "35667889JQQKKA22R"];

export function openEndgame(page, hands, level, moves = []) {
  const game = ddz.Game.fromPosition(hands);
  for (const move of moves) game.play(move);
  return openRecord(page, "endgames", { saved: JSON.stringify(game), level, hand: hands[0] });
}
