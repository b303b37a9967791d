import { json, noOthers, object } from "../arguments.js";
import { BaseContest, solve } from "../contest.js";
import type { FileContents } from "../types.js";
import type { Dialect } from "./types.js";

/** The answer to an input of the contest problem, as `games-cli ddz` prints it. */
export function solveContest(input: FileContents): string {
  return solve("ddz", input);
}

/** The game of a contest input, move by move. Its shortest straight has six cards, unless `minStraight` is 5. */
export class Contest extends BaseContest<Dialect> {
  constructor(input: FileContents, options: { minStraight?: 5 | 6 } = {}) {
    const { minStraight, ...rest } = object("options", options);
    noOthers(rest);
    super("ddz", input, json("options", { preset: "contest", min_straight: minStraight }));
  }
}
