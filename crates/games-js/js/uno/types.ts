/** UNO's data. */

import type { Seat, TraceDifference } from "../types.js";

export type Color = "R" | "Y" | "B" | "G";
/** "+" is the draw two, "R" the reverse and "S" the skip. */
export type Face = "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "+" | "R" | "S";
export type Card = `${Color}${Face}` | "W" | "W4";
export type Direction = "clockwise" | "counterclockwise";
export type Bot = "random" | "contest" | "heuristic";
export type Phase = "turn" | "drawn" | "color" | "swap" | "penalty" | "over";
export type Outcome = "won" | "blocked" | "out-of-cards" | "stalemate";

export type HouseRule =
  | "stacking"
  | "draw-until-playable"
  | "forced-play"
  | "seven-zero"
  | "no-bluffing"
  | "mixed-stacking"
  | "number-start"
  | "number-finish"
  | "jump-in"
  | "call-uno";

/** The options that set the rules. */
export interface Rules {
  preset?: "official" | "contest";
  house?: readonly HouseRule[];
  handSize?: number;
}

/** The events that a room tells as they are. */
export type PlainEvent =
  | { type: "turn-up"; card: Card }
  | { type: "play"; seat: Seat; card: Card }
  | { type: "pass" | "skip" | "jump-in" | "uno" | "leave" | "put-back"; seat: Seat }
  | { type: "penalty"; seat: Seat; count: number }
  | { type: "reverse" | "rotate"; direction: Direction }
  | { type: "color"; seat: Seat; color: Color }
  | { type: "challenge"; seat: Seat; accused: Seat; bluffed: boolean }
  | { type: "swap"; seat: Seat; with: Seat }
  | { type: "reshuffle"; count: number }
  | { type: "catch"; seat: Seat; by: Seat }
  | { type: "match-end"; winners: Seat[] };

export type Event =
  | PlainEvent
  | { type: "draw"; seat: Seat; card: Card | null }
  | { type: "score"; seat: Seat; points: number }
  | { type: "end"; outcome: Outcome; winners: Seat[]; scores: number[]; seat?: Seat };

/** One thing to tell a person in a room. */
export type Remark =
  | PlainEvent
  | { type: "new-deal"; number: number }
  | { type: "draws"; seat: Seat; count: number; cards: Card[] }
  | { type: "result"; winner: Seat | null; points: number; stalemate: boolean; hands: Card[][] }
  | { type: "standings"; scores: number[] };

/** Why a move was not made. */
export type Refusal = { seat: Seat | null; message: string } & (
  | {
      code:
        | "not-a-move"
        | "ambiguous"
        | "game-over"
        | "no-such-seat"
        | "has-left"
        | "not-held"
        | "color-first"
        | "swap-first"
        | "only-drawn-card"
        | "already-drew"
        | "draw-first"
        | "must-play"
        | "would-bluff"
        | "last-card-not-number"
        | "nothing-to-challenge"
        | "no-color-to-name"
        | "no-swap"
        | "not-a-rival"
        | "too-early-to-call"
        | "already-called"
        | "not-catchable"
        | "not-offered";
    }
  | { code: "not-your-turn"; to_move: Seat }
  | { code: "does-not-match"; top: Card; color: Color }
  | { code: "penalty-first"; cards: number }
  | { code: "rule-off"; rule: HouseRule }
);

/** What a legal line is: one move, or a card and its call with a space between. */
export interface Reading {
  move: string;
  kind: null;
}

/** All that one seat knows, as an outside bot gets it. */
export interface Observation {
  game: "uno";
  seat: Seat;
  phase: Phase;
  hand: Card[];
  top: Card;
  color: Color | null;
  hand_sizes: number[];
  history: Event[];
  legal: string[];
  drawn?: Card;
  offer?: true;
  rules: { preset: "official" | "contest"; house: HouseRule[]; hand_size: number };
  state: {
    to_move: Seat | null;
    direction: Direction;
    pile_size: number;
    discards: Card[];
    turns: number;
    plays: number;
    penalty?: number;
    suspect?: { seat: Seat; color: Color };
    called?: Seat[];
    catchable?: Seat;
    left?: Seat[];
    idle?: number;
    end?: { outcome: Outcome; seat: Seat | null };
  };
}

/** The table as one seat sees it, ready to draw. A list has an entry for each seat, from seat 1. */
export interface View {
  seat: Seat;
  phase: Phase;
  to_move: Seat | null;
  hand: Card[];
  hand_sizes: number[];
  top: Card;
  color: Color | null;
  direction: Direction;
  pile_size: number;
  /** How many cards the seat to move owes. */
  penalty: number;
  /** The card that this seat has just drawn, and may play. */
  drawn: Card | null;
  /** The seats whose call of UNO stands. */
  called: Seat[];
  /** Whether a Wild Draw Four from this hand would be a bluff. */
  would_bluff: boolean;
  /** The points that win the match, if one is played. */
  target: number | null;
  /** Each seat's points in this game or match. */
  scores: number[];
  legal: string[];
}

/** How many of each card a hand has. The contest's hands can have thousands. */
export type Counts = Partial<Record<Card, number>>;

/** The contest's game after some of its turns. */
export interface ContestPosition {
  step: number;
  plays: number;
  to_move: Seat | null;
  hands: Counts[];
  hand_sizes: number[];
  top: Card;
  direction: Direction;
  pile_size: number;
  /** What the last turn did. */
  events: Event[];
}

/** Where a plain trace first parts from ours. */
export type Difference = TraceDifference<Counts>;

export interface Dialect {
  bot: Bot;
  phase: Phase;
  rules: Rules;
  event: Event;
  remark: Remark;
  refusal: Refusal;
  observation: Observation;
  view: View;
  reading: Reading;
  advice: never;
  position: ContestPosition;
  difference: Difference;
}
