import { ddz } from "games-sim";

import { openRecord } from "../../study/testing.js";

export const HAND = "3345579TTJQQKA22B";

/** Opens a game in which the person holds `HAND`, after `moves`, each a seat and its move. */
export function follow(page, options, moves = [], hand = HAND) {
  const follower = new ddz.Follower(hand, options);
  for (const [seat, move] of moves) follower.play(move, seat);
  return openRecord(page, "advice", { saved: JSON.stringify(follower), hand: follower.view().hand });
}
