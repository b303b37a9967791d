/** The worker's side: it runs any function that a screen's `calls.ts` exports. */

import { expose } from "comlink";

type Calls = Record<string, (...args: unknown[]) => unknown>;

// Imported on demand, since a message that came while the engines loaded would be lost.
const modules = import.meta.glob<Calls>("../screens/*/calls.ts");

const api = {
  /** Whether the engines could be loaded. */
  load(): Promise<boolean> {
    const all = Promise.all(Object.values(modules).map((load) => load()));
    return all.then(() => true).catch(() => false);
  },

  async call(screen: string, name: string, ...args: unknown[]): Promise<unknown> {
    const calls = await modules[`../screens/${screen}/calls.ts`]!();
    return calls[name]!(...args);
  },
};

export type Api = typeof api;

expose(api);
