/**
 * Starts the WebAssembly module. It is embedded, so that importing the package needs no file, no
 * request, no top-level await and no help from a bundler. It is deflated first, since base64 would
 * otherwise make a compressed download a quarter larger.
 */

import { inflateSync, strToU8 } from "fflate";

import { initSync } from "#glue";
import base64 from "#module";

import { IllegalMove, InvalidInput } from "./errors.js";
import type { Problem } from "./problem.js";

export * as native from "#glue";

initSync({ module: inflateSync(strToU8(atob(base64), true)) });

type Thrown = { refused: IllegalMove["refusal"] } | { invalid: Problem };

/** Calls the module, which throws its errors as JSON. */
export function call<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (typeof error !== "string") throw error;
    const thrown = JSON.parse(error) as Thrown;
    throw "refused" in thrown ? new IllegalMove(thrown.refused) : new InvalidInput(thrown.invalid);
  }
}

/** As `call`, where the answer is JSON too. */
export function read(work: () => string): unknown {
  return JSON.parse(call(work));
}
