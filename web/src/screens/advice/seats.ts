import type { Seat } from "games-sim";

import { t as game } from "../ddz/texts";

export const PERSON = 1;

/** As they sit, from the left. */
export const SEATS = [3, PERSON, 2];

export function nameOf(seat: Seat): string {
  return game(seat === PERSON ? "self" : seat === 2 ? "right" : "left");
}
