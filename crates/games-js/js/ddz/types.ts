/** Dou Dizhu's data. A hand or a play is one string of ranks, such as "3334". */

import type * as engine from "../generated/ddz.js";
import type {
  Auction,
  Event,
  Kind,
  LastPlay,
  Observation,
  Phase,
  Rank,
  Refusal,
  Remark,
  View,
} from "../generated/ddz.js";
import type { RoomScene } from "../generated/room.js";
import type { Seat, Step, TraceDifference } from "../types.js";

export type * from "../generated/ddz.js";

export type Bot = "random" | "contest" | "casual" | "heuristic" | "net" | "search";

/** The options that set the rules. */
export interface Rules {
  preset?: engine.Preset;
  kickers?: engine.Kickers;
  /** Kinds of play to switch off. */
  without?: readonly Kind[];
  minStraight?: number;
  auction?: Auction;
  doubling?: boolean;
}

/** Any event but the end. A pass before the first lead is a `bid`, `call`, `rob` or `double` too. */
export type MoveEvent = Exclude<Event, { type: "end" }>;

/** All that a seat or a spectator may know of a room, ready to draw and safe to send. */
export type Scene = RoomScene<View, Remark, engine.Details>;

/** Why text is not cards. */
export type CardFault =
  "unknown" | "ambiguous" | "too-many" | "which-joker" | "mixed-jokers" | "two-big-jokers" | "numbers";

/** What a legal move is. Only a play has a kind. */
export interface Reading {
  move: string;
  kind: Kind | null;
}

/** A move with its prospects. */
export interface Advice {
  move: string;
  /** The chance that the seat's side wins: from 0.01 to 0.99, unless it is `sure` or `ends_deal`. */
  win: number;
  /** The seat's expected score at the end of the deal. */
  points: number;
  /** There only if the win is proved on every possible deal. */
  sure?: true;
  /** There only for the last pass of an auction without a bid, which nobody wins. */
  ends_deal?: true;
  /** In the play, the chance that an opponent holds something that beats it, or null for a pass. */
  beaten?: number | null;
  /** In the play, the hand that it leaves, split into plays. */
  keeps?: string[];
  /** In the play, the likeliest moves of the other seats, up to this seat's next turn. */
  line?: string[];
}

/** What another seat probably holds. A chance is 0 or 1 only where counting the cards proves it. */
export interface Holdings {
  seat: Seat;
  /** For each unseen rank, the chances that it has at least one card, two, three and four. */
  holds: Partial<Record<Rank, number[]>>;
  /** The chance that it has a bomb or the rocket. */
  bomb: number;
}

/** All the advice for one turn. */
export interface Analysis {
  /** What the seat is taken to play for, and how many bombs that counts. */
  stake: number;
  bombs: number;
  moves: Advice[];
  /** In the play, an entry for each other seat. */
  others: Holdings[];
}

/** What parts a better move from the one played. `played` and `better` are the same figure for each. */
export type MistakeReason =
  | { code: "goes-out" }
  | { code: "strong-hand" | "weak-hand" | "risky-bomb" | "missed-bomb"; win: number }
  | { code: "sure-win"; played: number }
  | { code: "lets-out" | "blocks-partner" | "easier-to-beat" | "lower-chance"; played: number; better: number }
  | { code: "more-plays" | "smaller-score"; played: number; better: number }
  | { code: "breaks-bomb" | "early-bomb"; bomb: string }
  | { code: "beats-partner" | "lets-stand" | "leaves-to-partner"; play: string }
  | { code: "lets-shed" | "no-way-back" | "breaks-up"; play: string }
  | { code: "cheap-answer"; cheap: string; dear: string }
  | { code: "spends-high" | "keeps-low"; cards: string }
  | { code: "missed-lead" | "wasted"; beaten: number };

/** A move that was clearly worse than another, by what its seat could see. */
export interface Mistake {
  /** Its place in the game's history, from 1. */
  number: number;
  seat: Seat;
  played: Advice;
  better: Advice;
  /** The chance of winning that it gave away. */
  cost: number;
  grade: "inaccuracy" | "mistake" | "blunder";
  reason: MistakeReason;
}

/** One move of a review. */
export interface ReviewedMove extends Step {
  number: number;
  /** The landlord's chance after it, with every hand known. There is none in the auction. */
  landlord_win: number | null;
  /** What it promised, unless it was forced. */
  played: Advice | null;
  /** The points by which it trails the best move, and by which the worst one does, unless it was forced. */
  loss: { points: number; worst: number } | null;
  mistake: Mistake | null;
}

/** The result of best play with every hand known. */
export interface Solution {
  /** Whether the side of the seat to move wins. */
  wins: boolean;
  /** The side that does. */
  winner: engine.Side;
  /** One winning move, or all of them if they were asked for. */
  moves: string[];
  /** A sample game to the end. */
  line: Step[];
}

/** A move of a coach. */
export interface CoachMove extends Step {
  /** Whether the coach's side is proved to win. If not, it is proved to lose against best play. */
  wins: boolean;
}

/** An endgame in which seat 1, the landlord, leads and wins by exactly one first move. */
export interface Puzzle {
  hands: string[];
  move: string;
  level: number;
  /** How often plausible play fails, from 0 to 1. */
  difficulty: number;
}

/** The contest's game after some of its moves. */
export interface ContestPosition {
  step: number;
  plays: number;
  to_move: Seat | null;
  hands: string[];
  /** All the cards that each seat has played. */
  played: string[];
  landlord: Seat | null;
  last_play: LastPlay | null;
  /** What the last step did. */
  events: Event[];
}

/** Where a plain trace first parts from ours. */
export type Difference = TraceDifference<string>;

export interface Dialect {
  bot: Bot;
  phase: Phase;
  rules: Rules;
  event: Event;
  remark: Remark;
  refusal: Refusal;
  observation: Observation;
  view: View;
  scene: Scene;
  reading: Reading;
  advice: Advice;
  position: ContestPosition;
  difference: Difference;
}
