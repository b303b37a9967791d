import { ddz } from "games-sim";

import { button, CORNER, stage } from "../../../tests/site.js";

/** Seat 1 has the rocket, a plane and a straight. The landlord's cards are 3, 9 and K. */
export const HANDS = ["34567999TTTJAA2BR", "3445566788JJQQKA2", "34567788TJQQKKA22"];

/** A room in which the person has seat 1, after `moves`. */
export function roomAfter(moves, options = {}) {
  const game = new ddz.Game({ hands: HANDS, auction: "rob", ...options });
  for (const move of moves) game.play(move);
  return ddz.Room.fromGame(game, { bots: ["heuristic"], seed: 1 });
}

export const AS_LANDLORD = ["call", "pass", "pass"];

/** Taps a card of each of `ranks`. */
export async function pick(page, ranks) {
  for (const rank of ranks) {
    await page.locator(`.hand > [data-card^="${rank}"][aria-pressed=false]`).first().tap(CORNER);
  }
}

/** Makes one move by touch: the highest bid, or else the hint. */
export async function move(page) {
  if ((await stage(page)) === "bidding") return page.locator(".actions .primary").last().tap();
  await button(page, "Hint").tap();
  await page.locator(".hint-line").waitFor();
  await page.locator(".actions > :is([data-advised], .primary[aria-disabled=false])").tap();
}

export async function playOut(page) {
  while ((await stage(page)) !== "result") await move(page);
}
