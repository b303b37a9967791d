import { ddz, type Seat } from "games-sim";

import { savedRoom } from "../../table/calls";
import type { SavedRoom } from "../../table/tables";

/** A deal that was played to its end. */
export interface Finished {
  number: number;
  /** The deal alone and who sat where, with nothing that tells the deals to come. */
  saved: string;
  /** The side and the points of the first person there. */
  side: ddz.Side;
  score: number;
}

/** All of a review that takes no search. */
export interface Replay {
  saved: string;
  /** The seat of the first person there. */
  person: Seat;
  /** That seat's last scene, with every remark of the deal. */
  scene: ddz.Scene;
  moves: { seat: Seat; move: string }[];
  /** The position after each number of moves, from none. */
  positions: ddz.OpenPosition[];
  /** The landlord's chance in each, once there is a landlord. */
  chances: (number | null)[];
}

/** Where some moves that are tried lead. */
export interface Tried {
  position: ddz.OpenPosition;
  /** The landlord's, with every hand known. */
  chance: number | null;
}

function finished(room: ddz.Room, number: number): Finished | undefined {
  const game = room.game(number);
  const [seat = 1] = room.people;
  const { winner, sides } = game.openPosition();
  // The board has room for three hands.
  if (!winner || game.players > 3) return undefined;
  return { number, saved: room.record(number), side: sides[seat - 1]!, score: game.scores[seat - 1] ?? 0 };
}

/** The finished deals of a saved game or room, from the latest. */
export function deals(file: string | Uint8Array): Finished[] {
  const room = ddz.Room.fromJSON(file);
  const numbers = Array.from({ length: room.dealNumber }, (_, index) => room.dealNumber - index);
  return numbers.flatMap((number) => finished(room, number) ?? []);
}

/** The deal with that number, or else the last. There is none unless it is finished, since it shows every hand. */
export function replay(file: string, number?: number): Replay | null {
  const whole = ddz.Room.fromJSON(file);
  const wanted = number ?? whole.dealNumber;
  const deal =
    Number.isInteger(wanted) && wanted >= 1 && wanted <= whole.dealNumber && finished(whole, wanted);
  if (!deal) return null;

  const room = ddz.Room.fromJSON(deal.saved);
  const [game, [person = 1]] = [room.game(), room.people];
  const walked = game.copy(0);
  const positions = [walked.openPosition()];
  for (const { move, seat } of game.history) {
    const answered = walked.view(seat).last_play?.seat;
    const [event] = walked.play(move, seat);
    const position = walked.openPosition();
    // The move and the play that it answered stay on show, even where one of their seats is to move again.
    if (answered) position.latest[answered - 1] = positions.at(-1)!.latest[answered - 1] ?? null;
    position.latest[seat - 1] = event as ddz.MoveEvent;
    positions.push(position);
  }
  const remarks = room.story(person).map((remark, at) => ({ ...remark, at }));
  const scene = { ...room.scene(person), remarks, deal: wanted };
  return {
    saved: deal.saved,
    person,
    scene,
    moves: game.history,
    positions,
    chances: [null, ...game.chances()],
  };
}

export function judge(saved: string, number: number, effort?: number): ddz.ReviewedMove {
  return ddz.Game.fromJSON(saved).reviewMove(number, { effort });
}

export function accuracies(judged: ddz.ReviewedMove[], seats: Seat[]): (number | null)[] {
  return seats.map((seat) => ddz.accuracy(judged, seat));
}

/** The game after its first `after` moves, and then the moves of `line`. */
function varied(saved: string, after: number, line: string[]): ddz.Game {
  const game = ddz.Game.fromJSON(saved).copy(after);
  for (const move of line) game.play(move);
  return game;
}

export function tryOut(saved: string, after: number, line: string[]): Tried {
  const game = varied(saved, after, line);
  return { position: game.openPosition(), chance: game.chances().at(-1) ?? null };
}

/** The advice for the seat to move there, from what that seat can see. */
export function analyse(saved: string, after: number, line: string[]): ddz.Analysis {
  const game = varied(saved, after, line);
  return ddz.analyse(game.observation(game.toMove!));
}

/** A new table at which the person has `seat`, after the first `moves` moves, against the same bots. */
export function playOn(saved: string, moves: number, seat: Seat): SavedRoom {
  const bots = ddz.Room.fromJSON(saved).bots.filter((bot) => bot !== null);
  return savedRoom(ddz.Room.fromGame(varied(saved, moves, []), { people: [seat], bots }));
}
