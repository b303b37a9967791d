/** The limits of an exact search. */

import { mistyped, noOthers, object, whole } from "../arguments.js";
import { Stopped } from "../errors.js";

export interface SearchOptions {
  /** In seconds. */
  timeLimit?: number;
  /** Bounds the table of known positions, in MiB: 64, unless it is given. A full one is slower, but exact. */
  memory?: number;
  /** Hears every few milliseconds how many positions have been searched, and cancels by returning false. */
  onProgress?: (positions: number) => unknown;
}

/** @internal Runs `search`, and throws whatever made its `goOn` say no. */
export function limited(
  options: SearchOptions,
  search: (bytes: number, goOn: (positions: number) => boolean) => unknown,
): unknown {
  const { timeLimit = Infinity, memory = 64, onProgress = () => true, ...rest } = object("options", options);
  noOthers(rest);
  if (typeof timeLimit !== "number" || !(timeLimit > 0)) throw mistyped("timeLimit", "a number above 0", timeLimit);
  if (typeof onProgress !== "function") throw mistyped("onProgress", "a function", onProgress);

  const deadline = performance.now() + 1000 * timeLimit;
  const causes: unknown[] = [];
  // An exception must not pass through the module, which would never free the search's table.
  const goOn = (positions: number): boolean => {
    try {
      if (onProgress(positions) === false) causes.push(new Stopped("cancelled"));
      if (performance.now() >= deadline) causes.push(new Stopped("time-limit"));
    } catch (error) {
      causes.push(error);
    }
    return causes.length === 0;
  };
  const found = search(whole("memory", memory, 1, 1024) << 20, goOn);
  if (causes.length > 0) throw causes[0];
  return found;
}
