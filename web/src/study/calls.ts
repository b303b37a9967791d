/** The worker's side of what the study screens share. */

import { type ddz, IllegalMove, InvalidInput, type Problem } from "games-sim";

export type Fault = { refusal: ddz.Refusal } | { problem: Problem };
export type Attempt<T> = { value: T } | { fault: Fault };

/** An error loses its class on the way to the page, so these two go as data, with all their values. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof IllegalMove) return { fault: { refusal: error.refusal as ddz.Refusal } };
    if (error instanceof InvalidInput) return { fault: { problem: error.problem } };
    throw error;
  }
}

/** A game with every hand face up. A list has an entry for each seat, from seat 1. */
export interface OpenPosition {
  hands: string[];
  /** What each seat holds or has played. */
  dealt: string[];
  /** What lies before each seat. */
  latest: (ddz.MoveEvent | null)[];
  landlord: number | null;
  toMove: number | null;
}

export function openPosition(game: ddz.Game): OpenPosition {
  const { hands, landlord, toMove } = game;
  const { latest, played } = game.view(1);
  return { hands, dealt: hands.map((hand, index) => hand + played[index]), latest, landlord, toMove };
}
