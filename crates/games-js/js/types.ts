/** The words that both card games use. */

/** A seat's number, from 1. */
export type Seat = number;

/** A whole number below 2^64, or its digits. The same seed deals the same cards in every language. */
export type Seed = number | bigint | string;

/** A file's text, or its bytes. */
export type FileContents = string | Uint8Array;

/** A move, and who made it. */
export interface Step {
  seat: Seat;
  move: string;
}

/** A saved game or room, which the command line reads too. It shows every hand. */
export interface Saved {
  format: number;
  game: "uno" | "ddz";
  moves: Step[];
  [field: string]: unknown;
}

/** Where a plain trace first parts from ours. */
export interface TraceDifference<Hand> {
  /** The play's number, from 1. */
  play: number;
  /** The step of the contest's game that has our play, or else its last. */
  step: number;
  /** There is none if our game is over. */
  ours: Step | null;
  /** There is none if their trace has ended, or its line is no play. */
  theirs: Step | null;
  line: { number: number; text: string } | null;
  /** Each seat's cards just before our play. */
  hands: Hand[];
}

/** The types in which the two games differ. */
export interface Dialect {
  bot: string;
  phase: string;
  rules: unknown;
  event: unknown;
  remark: unknown;
  refusal: unknown;
  observation: unknown;
  view: unknown;
  reading: unknown;
  advice: unknown;
  position: object;
  difference: object;
}
