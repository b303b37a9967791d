/** The worker's side: it runs any function that a screen's `calls.ts` exports. */

import { expose } from "comlink";

import { failure, type Result } from "./result";
import { fetchWeights } from "./weights";

type Calls = Record<string, (...args: unknown[]) => unknown>;

// Imported on demand, since a message that came while the engines loaded would be lost.
const modules = import.meta.glob<Calls>("../screens/*/calls.ts");

const api = {
  /** Whether the engines could be loaded. */
  load(): Promise<boolean> {
    // The engines are by far the largest, so they are asked for first.
    const all = Promise.all([import("games-sim"), ...Object.values(modules).map((load) => load())]);
    return all.then(() => true).catch(() => false);
  },

  /** An error loses its class on the way to the page, so it goes as data. */
  async call(screen: string, name: string, ...args: unknown[]): Promise<Result<unknown>> {
    const { IllegalMove, InvalidInput, supplyWeights, WeightsNeeded } = await import("games-sim");
    const calls = await modules[`../screens/${screen}/calls.ts`]!();
    try {
      return { value: await calls[name]!(...args) };
    } catch (error) {
      if (error instanceof WeightsNeeded) {
        const packed = await fetchWeights();
        if (packed === undefined) return failure("engineMissing");
        supplyWeights(packed);
        return api.call(screen, name, ...args);
      }
      if (error instanceof IllegalMove) return { fault: { type: "refused", refusal: error.refusal } };
      if (error instanceof InvalidInput) {
        const { problem } = error;
        return problem.code === "newer-format" ? failure("newer") : { fault: { type: "invalid", problem } };
      }
      console.error(error);
      return failure("crashed");
    }
  },
};

export type Api = typeof api;

expose(api);
