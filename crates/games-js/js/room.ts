/** What a room of UNO and a room of Dou Dizhu have in common. */

import { json, noOthers, object, savedBytes, seedOrNew, text, texts, whole } from "./arguments.js";
import { native } from "./engine.js";
import { type BaseGame, type Checked, Source } from "./game.js";
import { Kept, small } from "./pool.js";
import type { Dialect, FileContents, Saved, Seat, Seed } from "./types.js";
import { nativeWeights, type Weights } from "./weights.js";

export type { Checked };

/** Who sits where. */
export interface Party<Bot> {
  /** The seats that people have: seat 1, if none are given. */
  people?: readonly Seat[];
  /** The bots, which repeat to fill the other seats: the best, if none are given. */
  bots?: readonly Bot[];
  /** What each seat is called, from seat 1. */
  names?: readonly string[];
  /** It decides the deals and the bots' random choices, so keep it from the players. */
  seed?: Seed;
  /** For Dou Dizhu's bots and hints. They are not saved. */
  weights?: Weights;
}

/**
 * What a room waits for: a person's `play`, a `step` for a bot or a redeal, or nothing. An `offer` is
 * a chance to jump in, call or catch, which "pass" lets go. It tells what that seat holds, so show it
 * to no other.
 */
export type Awaited = { type: "person" | "bot"; seat: Seat; offer: boolean } | { type: "redeal" | "over" };

/** @internal */
export class RoomSource extends Source<native.Room> {
  constructor(
    make: () => native.Room,
    readonly weights: Weights | undefined,
  ) {
    super(make);
    nativeWeights(weights);
  }

  /** Seats a party at a copy of the game that `start` makes of the other options and the seed. */
  static seated<Rest extends object>(
    options: Party<string> & Rest,
    start: (rest: Rest, seed: Seed | undefined) => BaseGame<Dialect>,
  ): RoomSource {
    if (options instanceof RoomSource) return options;
    const { people, bots, names, seed, weights, ...rest } = object("options", options);
    const [party, secret] = [json("party", { people, bots, names }), seedOrNew(seed)];
    const game = start(rest as Rest, seed);
    return new RoomSource(() => game.table.call((table) => table.room(party, secret)), weights);
  }

  static loaded(
    game: string,
    saved: FileContents | Saved,
    options: Pick<Party<string>, "seed" | "weights">,
  ): RoomSource {
    const { seed, weights, ...rest } = object("options", options);
    noOthers(rest);
    const file = savedBytes(saved);
    return new RoomSource(() => native.Room.load(game, file, seedOrNew(seed)), weights);
  }
}

/**
 * A table with people and bots at it, deal after deal. It has no clock: call `step` until a person is
 * awaited, and show each person their `news` and their `view`. For a `view`, a `story` or an
 * `observation`, the seat after the last is a spectator.
 */
export abstract class BaseRoom<D extends Dialect, Game> {
  /** How many seats there are. */
  readonly players: number;
  readonly #room: Kept<native.Room>;
  readonly #weights: Weights | undefined;
  readonly #wrap: (source: Source<native.Table>) => Game;

  /** @internal */
  protected constructor(game: string, source: RoomSource, wrap: (source: Source<native.Table>) => Game) {
    this.#room = new Kept(small, source.make, (room) => {
      const suspended = room.suspend();
      return () => native.Room.resume(game, suspended);
    });
    this.#weights = source.weights;
    this.#wrap = wrap;
    this.players = this.scores.length;
  }

  #property(name: string): unknown {
    return this.#room.read((room) => room.property(name));
  }

  #about(name: string, seat: Seat): unknown {
    return this.#room.read((room) => room.about(name, whole("seat", seat, 1, this.players + 1)));
  }

  #seat(seat: Seat): Seat {
    return whole("seat", seat, 1, this.players);
  }

  get awaited(): Awaited {
    return this.#property("awaited") as Awaited;
  }

  /** The seats that people have. */
  get people(): Seat[] {
    return this.#property("people") as Seat[];
  }

  /** Each seat's bot, or null for a person. */
  get bots(): (D["bot"] | null)[] {
    return this.#property("bots") as (D["bot"] | null)[];
  }

  /** What each seat is called, as far as names were given. */
  get names(): string[] {
    return this.#property("names") as string[];
  }

  set names(names: readonly string[]) {
    const list = json("names", texts("names", names));
    this.#room.call((room) => {
      room.rename(list);
    });
  }

  /** Each seat's points over all the deals, this one included. */
  get scores(): number[] {
    return this.#property("scores") as number[];
  }

  /** The number of this deal, from 1. Deals in which nobody bid count. */
  get dealNumber(): number {
    return this.#property("deal_number") as number;
  }

  /** Whether the game is over, and its rules can deal another. */
  get hasNextDeal(): boolean {
    return this.#property("has_next_deal") as boolean;
  }

  /** Makes one move of a bot, or deals again after nobody bid. Says whether there was either to do. */
  step(): boolean {
    return this.#room.call((room) => room.step(nativeWeights(this.#weights)));
  }

  /**
   * Makes the move that the person at `seat` typed.
   * @throws IllegalMove if it is refused.
   */
  play(move: string, seat: Seat): void {
    this.#room.call((room) => {
      room.play(text("move", move), this.#seat(seat));
    });
  }

  /** What `play` would make of `move`, without making it. */
  check(move: string, seat: Seat): Checked<D["reading"], D["refusal"]> {
    return this.#room.read((room) => room.check(text("move", move), this.#seat(seat))) as Checked<
      D["reading"],
      D["refusal"]
    >;
  }

  /** What `play` takes from `seat` now. */
  legalMoves(seat: Seat): string[] {
    return this.#about("legal_moves", seat) as string[];
  }

  /** The only move of `seat`, or the pass that lets an offer go. */
  defaultMove(seat: Seat): string | null {
    return this.#about("default_move", seat) as string | null;
  }

  /** What the best bot would do at `seat`, and in Dou Dizhu every move's advice, best first. */
  hint(seat: Seat): { best: string; advice: D["advice"][] } {
    const hint = this.#room.read((room) => room.hint(this.#seat(seat), nativeWeights(this.#weights)));
    return hint as { best: string; advice: D["advice"][] };
  }

  canUndo(seat: Seat): boolean {
    return this.#about("can_undo", seat) as boolean;
  }

  /** Takes back the last move of `seat` in this deal, and all since. Says whether there was one. */
  undo(seat: Seat): boolean {
    return this.#room.call((room) => room.undo(this.#seat(seat)));
  }

  /** What has happened since `seat` was last told. After loading, it starts at the seat's last move. */
  news(seat: Seat): D["remark"][] {
    return this.#room.read((room) => room.news(this.#seat(seat))) as D["remark"][];
  }

  /** All that has happened in this deal or match, as `seat` may see it. */
  story(seat: Seat): D["remark"][] {
    return this.#about("story", seat) as D["remark"][];
  }

  /** The table as `seat` sees it, ready to draw. */
  view(seat: Seat): D["view"] {
    return this.#about("view", seat);
  }

  /** All that `seat` knows, as an outside bot gets it. */
  observation(seat: Seat): D["observation"] {
    return this.#about("observation", seat);
  }

  /** Banks the score, and deals again. */
  nextDeal(): void {
    this.#room.call((room) => {
      room.nextDeal();
    });
  }

  /** A copy of this deal or an earlier one, with every hand showing. */
  game(deal: number = this.dealNumber): Game {
    const number = whole("deal", deal, 1, this.dealNumber);
    return this.#wrap(new Source(() => this.#room.call((room) => room.deal(number))));
  }

  /** The saved room, as the text that `games-cli GAME play --save` writes. It shows every hand. */
  save(): string {
    return this.#room.call((room) => room.save());
  }

  /** The same, for `JSON.stringify`. */
  toJSON(): Saved {
    return JSON.parse(this.save()) as Saved;
  }
}
