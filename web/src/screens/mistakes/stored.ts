import type { ddz } from "games-sim";

import { fingerprint } from "../../lib/fingerprint";
import { type Listed, Shelf } from "../../lib/Shelf";
import { isText } from "../../lib/storage";

/** A move at which the person went wrong. */
export interface Problem {
  /** The deal. It is dropped once the problem is solved, when only the id is needed so that it stays solved. */
  saved: string;
  /** The move's number in it, from 1. */
  number: number;
}

export const problems = new Shelf<Problem>("mistake", { saved: isText, number: Number.isSafeInteger });

/** Adds the mistakes among `moves` that the book has never had. An inaccuracy is too fine a point to be set. */
export function collectMistakes(saved: string, moves: ddz.ReviewedMove[]): void {
  for (const { number, mistake } of moves) {
    const id = `${fingerprint(saved)}-${number}`;
    const isNew = problems.read(id).fault?.type === "missing";
    if (mistake && mistake.grade !== "inaccuracy" && isNew) problems.add({ saved, number }, id);
  }
}

/** Those that are still to be solved, from the one that has waited longest. */
export function unsolved(): Listed<Problem>[] {
  return problems
    .own()
    .filter(({ value }) => value?.saved)
    .reverse();
}

export const solvedCount = (): number => problems.own().filter(({ value }) => value?.saved === "").length;
