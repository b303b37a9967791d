// Generated from the Rust types. Do not edit.

/**
 * What a [`Room`] waits for.
 */
export type Awaited =
  | { type: "person"; seat: Seat; offer: boolean }
  | { type: "bot"; seat: Seat; offer: boolean }
  | { type: "redeal" }
  | { type: "over" };

/**
 * Who has one seat.
 */
export type Occupant = {
  /**
   * What the seat is called, or nothing.
   */
  name: string;
  /**
   * Whether it is a person's.
   */
  person: boolean;
  /**
   * The bot that plays it. At a person's seat, that is until they take it back (托管).
   */
  bot: string | null;
};

/**
 * One thing that a person does.
 */
export type Order =
  | {
      type: "play";
      /**
       * The move, as people type it.
       */
      move: string;
      /**
       * The revision of the scene that it answers. If that is not the latest, the move is refused
       * as `stale`, unless it is a call, a catch or a jump.
       */
      revision?: number;
    }
  | { type: "undo" }
  | { type: "next" }
  | {
      type: "auto";
      /**
       * Whether the bot is to play.
       */
      on: boolean;
    };

/**
 * How long a host should wait before it steps a room.
 */
export type Pause = "usual" | "call";

/**
 * Why a room refused an order, where the rules of the game are not the cause.
 */
export type RoomReason =
  | { code: "stale" }
  | { code: "no-leaving" }
  | { code: "no-undo" }
  | { code: "nothing-to-undo" }
  | { code: "seen-cards" }
  | { code: "not-over" }
  | { code: "no-next-deal" }
  | { code: "no-such-seat" };

/**
 * All that a seat or a spectator may know of a room, ready to draw and safe to send as it is. Its
 * size does not grow with the game's length.
 */
export type RoomScene<View, Remark, Details> = {
  /**
   * It grows with each change to the game that this viewer can see, and with no other.
   */
  revision: number;
  /**
   * The number of this deal, from 1. Deals in which nobody bid count.
   */
  deal: number;
  /**
   * The viewer's seat. A spectator has none.
   */
  seat: Seat | null;
  /**
   * The cards and the counts.
   */
  view: View;
  /**
   * Each seat's points over all the deals, this one included.
   */
  scores: Array<number>;
  /**
   * Who sits where, from seat 1.
   */
  seats: Array<Occupant>;
  /**
   * Whose turn it is.
   */
  awaited: Awaited;
  /**
   * The pause after which the host steps the room, if anything could happen by itself.
   */
  pause: Pause | null;
  /**
   * The latest things that happened in this deal, oldest first.
   */
  remarks: Array<Told<Remark>>;
  /**
   * How many events this viewer has had in this deal. The next remark will be `at` this count.
   */
  told: number;
  /**
   * Whether it is the viewer's turn, and they can only pass. A host that passes for them at once
   * shows that to the others.
   */
  must_pass: boolean;
  /**
   * Whether this table has undo at all.
   */
  allows_undo: boolean;
  /**
   * Whether the viewer may undo now.
   */
  can_undo: boolean;
  /**
   * The seat that has just taken a move back, until the next move.
   */
  undone_by: Seat | null;
  /**
   * Whether the game is over, and its rules can deal another.
   */
  has_next_deal: boolean;
} & Details;

/**
 * A place at the table. People number seats from 1; slices index them from 0.
 */
export type Seat = number;

/**
 * The people and bots in a [`Room`](super::Room). By default a person has seat 1.
 */
export type Seating = {
  /**
   * The seats that people have. There need not be any.
   */
  people: Array<Seat>;
  /**
   * Built-in bots, which repeat to fill the other seats: the best, if none are given. A saved
   * room therefore never names a command to run.
   */
  bots: Array<string>;
  /**
   * What each seat is called, from seat 1. The room only keeps these for its front end.
   */
  names: Array<string>;
  /**
   * The people who have handed their seats to the first of the `bots` for now (托管).
   */
  auto: Array<Seat>;
  /**
   * Whether a person may take a move back. By default, only someone who plays alone may.
   */
  undo: boolean | null;
};

/**
 * A remark, and its place in a deal.
 */
export type Told<Remark> = {
  /**
   * How many events the viewer had had in this deal before it.
   */
  at: number;
} & Remark;
