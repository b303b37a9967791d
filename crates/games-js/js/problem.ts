import type { CardFault, Rank } from "./ddz/types.js";
import type { Seat } from "./types.js";

/** What is wrong with some input, as a code that never changes and its values. */
export type Problem = {
  /** The same in English. */
  message: string;
  /** Where it is in a contest input or a word list, from 1. */
  line?: number;
  column?: number;
} & (
  | { code: "bad-argument" }
  // Files.
  | { code: "bad-save" | "other-game" | "bad-weights" | "not-text" | "too-large" }
  | { code: "newer-format"; format: number }
  // Dou Dizhu's cards and positions.
  | { code: "unreadable-cards"; cause: CardFault; found?: string }
  | { code: "too-many"; rank: Rank }
  | { code: "not-a-play" | "landlord-cards-missing"; cards: string }
  | { code: "empty-hand" | "hand-too-large" | "own-play"; seat: Seat }
  | { code: "hand-size"; seat: Seat; expected: number }
  | { code: "hand-count" | "landlord-card-count"; count: number }
  | { code: "cards-elsewhere"; seat: Seat; cards: string; rank: Rank }
  | { code: "too-few-cards"; seat: Seat; cards: string; size: number }
  | { code: "landlord-cards-first" | "impossible" | "not-in-play" | "no-advice" }
  // Contest inputs.
  | { code: "unexpected"; found: string }
  | { code: "end-of-input" | "bad-word" | "bad-board" }
  | { code: "out-of-range"; min: number; max: number; found: string }
  | { code: "too-few"; expected: number; count: number }
  | { code: "extra-input"; expected: number; found: string }
  | { code: "seat-count"; count: number }
  | { code: "out-of-cards"; turn: number; seat: Seat }
  | { code: "endless"; turn: number; period: number }
  | { code: "turn-limit"; turns: number }
);
