/** The page's side of the workers. No call leaves state in one, so any worker can take any call. */

import { type Remote, wrap } from "comlink";

import { canRunEngines } from "./browser";
import { failure, type Result } from "./result";
import type { Api } from "./worker";

export type Asynchronous<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Result<Awaited<Value>>>
    : never;
};

interface Running {
  worker: Worker;
  api: Remote<Api>;
  loaded: Promise<boolean>;
}

/** One worker, which starts when it is first needed. */
export class Engine {
  #running: Running | undefined;

  /** Fetches the engines now, so that they are ready by the first call. It settles once they have come or failed. */
  async start(): Promise<void> {
    if (canRunEngines) await this.#start().loaded;
  }

  #start(): Running {
    if (this.#running) return this.#running;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const api = wrap<Api>(worker);
    const broken = new Promise<boolean>((resolve) => worker.addEventListener("error", () => resolve(false)));
    return (this.#running = { worker, api, loaded: Promise.race([api.load(), broken]) });
  }

  /** Ends all its work at once. Calls that are under way never settle. */
  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  /**
   * The functions of a screen's `calls.ts`, which give what they return or throw as a `Result`.
   * Wrap a callback, as for progress, in Comlink's `proxy`.
   */
  calls<Calls>(screen: string): Asynchronous<Calls> {
    const call = async (name: string, ...args: unknown[]): Promise<Result<unknown>> => {
      if (!canRunEngines) return failure("outdated");
      const running = this.#start();
      if (await running.loaded) return running.api.call(screen, name, ...args);
      if (running === this.#running) this.stop();
      return failure("engineMissing");
    };
    return new Proxy({}, { get: (_, name: string) => call.bind(null, name) }) as Asynchronous<Calls>;
  }
}

/** For calls that answer a tap, and take a few milliseconds. */
export const quick = new Engine();

/** For bots and advice, so that a tap never waits behind them. */
export const thinker = new Engine();
