/** The worker's side of a table on this device, for either game. */

import type { ddz, Order, Seat, uno } from "games-sim";

import { fingerprint } from "../lib/fingerprint";
import type { Scene } from "./connection";
import type { FinishedDeal } from "./results";
import type { SavedRoom } from "./tables";

type Room = ddz.Room | uno.Room;

/** One thing to do to a saved room. */
export type Command =
  | { type: "look" }
  /** Looks as a spectator, whoever sits there. */
  | { type: "watch" }
  | { type: "step" }
  | { type: "order"; seat: Seat; order: Order };

/** A room after a command. */
export interface Outcome<S> extends SavedRoom {
  scene: S;
}

export function savedRoom(room: Room): SavedRoom {
  const [person = 1, ...others] = room.people;
  const scene = room.scene(null);
  const isMatch = scene.game === "uno" && scene.view.target !== null;
  const [deal, scores] = isMatch ? [scene.game_number, scene.view.scores] : [scene.deal, scene.scores];
  const score = others.length ? null : (scores[person - 1] ?? 0);
  return { saved: room.save(), summary: { deal, seats: room.players, score } };
}

/**
 * Carries out `command`. Where people share the device, `holder` is the one whose hand is on show. It
 * stays on show only while they are to move, or to let them see what they have just drawn.
 */
export function carryOut<S extends Scene>(
  room: Room & { scene(viewer: Seat | null): S },
  command: Command,
  holder: Seat | null,
): Outcome<S> {
  const toldBefore = room.scene(holder).told;
  if (command.type === "step") room.step();
  if (command.type === "order") room.order(command.seat, command.order);

  const [first = null, second] = room.people;
  const own = room.scene(command.type === "watch" ? null : second ? holder : first) as S;
  const hasDrawn = own.remarks.some(
    (remark) => remark.at >= toldBefore && remark.type === "draws" && remark.seat === holder,
  );
  const isCovered = second && own.view.to_move !== holder && !hasDrawn;
  return { ...savedRoom(room), scene: isCovered ? (room.scene(null) as S) : own };
}

/** How the deals after number `after` ended for the one person in `room`. With several, none counts. */
export function finishedAfter(room: Room, after: number): FinishedDeal[] {
  const [seat, ...others] = room.people;
  const level = room.bots.find((bot, index) => bot && index + 1 !== seat);
  if (!seat || others.length || !level) return [];
  const finished: FinishedDeal[] = [];
  for (let deal = after + 1; deal <= room.dealNumber; deal++) {
    const game = room.game(deal);
    const view = game.view(seat);
    const side = "sides" in view ? view.sides[seat - 1] : undefined;
    // Nobody bid in a deal that ended with no sides.
    if (!game.isOver || side === null) continue;
    const [won, points = 0] = [game.winners.includes(seat), game.scores[seat - 1]];
    const start = fingerprint(JSON.stringify(game.toJSON().start));
    finished.push({ deal, start, level, side, won, points });
  }
  return finished;
}
