import { ddz } from "games-sim";

import { sitAt } from "../../../tests/site.js";
import { settled } from "../../study/testing.js";

const HANDS = ["345JJJQQQKKKAAABR", "33445566778899T22", "34567899TTTJQKA22"];
const TRICKS = ["call", "4567JJJQQQKKKAAA", "3/2", "2", "33445566778899"];
export const MOVES = [...TRICKS.flatMap((trick) => [...trick.split("/"), "pass", "pass"]), "T"];

/** The landlord passes with the rocket and one card, and lets a peasant out. Any weights see that. */
export const BLUNDER = 16;

/** A room in which the person is the landlord, after the first `moves` moves. */
export function roomAfter(moves = MOVES.length, party = {}) {
  const game = new ddz.Game({ hands: HANDS, auction: "rob" });
  for (const move of MOVES.slice(0, moves)) game.play(move);
  return ddz.Room.fromGame(game, { bots: ["heuristic"], seed: 1, ...party });
}

export async function goToReview(page, room) {
  await sitAt(page, room);
  await page.goto(`${page.url().replace("#/ddz/", "#/review/")}/1`);
}

/** Opens the review of `room`, and waits until every move has been judged in full. */
export async function judged(page, room) {
  await goToReview(page, room);
  await settled(page);
  await page.locator("p.judging").waitFor();
}
