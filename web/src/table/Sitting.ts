import { Cell } from "../lib/cell";
import { EngineMissing } from "../lib/engine";
import { settings } from "../lib/settings";
import type { Unread } from "../lib/storage";
import type { GameName, Order, Outcome, Scene } from "./scene";
import { readTable, writeTable } from "./tables";

/** Taps do nothing for this long after a move, or after sitting down, so that a double tap makes no other. */
const SETTLE = 300;

/** Has the worker carry out `order` on `saved`. `before` is what the page shows meanwhile. */
export type Act<S, Refusal> = (saved: string, order: Order, before?: S) => Promise<Outcome<S, Refusal>>;

export type Failure = Unread | "engineMissing" | "crashed";

export interface State<S, Refusal> {
  scene?: S;
  notes?: unknown;
  /** Why the last order was refused. */
  refusal?: Refusal;
  /** Whether a person's order is under way, or has only just been carried out. */
  busy: boolean;
  failure?: Failure;
}

const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

/**
 * One tab's time at a stored table. A scene is stored before it is shown, and only if it follows from
 * what is stored. So a reload loses nothing, and a tab that is behind catches up with the other.
 */
export class Sitting<S extends Scene, Refusal> extends Cell<State<S, Refusal>> {
  #loads = 0;
  /** The outcomes of orders that have not been given yet, by the order's JSON. */
  #foreseen = new WeakMap<S, Map<string, Outcome<S, Refusal>>>();

  constructor(
    private readonly game: GameName,
    private readonly id: string,
    private readonly act: Act<S, Refusal>,
  ) {
    super({ busy: false });
  }

  /** Shows the table as it is stored. */
  async load(): Promise<void> {
    const table = readTable(this.id);
    if (typeof table === "string") return this.#change({ failure: table });
    const load = ++this.#loads;
    const outcome = await this.#ask(table.saved, { type: "look" });
    if (load === this.#loads && outcome && "scene" in outcome) {
      // The stored text stands, even if this release would spell it otherwise.
      const scene = { ...outcome.scene, saved: table.saved };
      const isFirst = !this.value.scene;
      this.#change({ scene, notes: table.notes, failure: undefined, refusal: undefined });
      if (isFirst) await this.#settle();
    }
  }

  /** Carries out a person's order, and stores `notes` with it. */
  async send(order: Order, notes: unknown = this.value.notes): Promise<void> {
    const { scene, busy } = this.value;
    if (!scene || busy) return;
    this.#change({ busy: true, refusal: undefined });
    const foreseen = this.#foreseen.get(scene)?.get(JSON.stringify(order));
    const outcome = foreseen ?? (await this.#ask(scene.saved, order));
    if (outcome && "scene" in outcome) {
      this.#commit(scene, outcome.scene, notes);
      await this.#settle();
    } else {
      this.#change({ busy: false, refusal: outcome && "refusal" in outcome ? outcome.refusal : undefined });
    }
  }

  /** Works out orders that a person may give next, so that the tap's own frame can show the outcome. */
  foresee(orders: readonly Order[]): void {
    const { scene } = this.value;
    if (!scene) return;
    const outcomes = this.#foreseen.get(scene) ?? new Map<string, Outcome<S, Refusal>>();
    this.#foreseen.set(scene, outcomes);
    for (const order of orders.filter((order) => !outcomes.has(JSON.stringify(order)))) {
      // If this fails, so will the order itself, which says why.
      void this.act(scene.saved, order, scene).then(
        (outcome) => "scene" in outcome && outcomes.set(JSON.stringify(order), outcome),
        () => undefined,
      );
    }
  }

  /** Starts whatever happens by itself, to be shown after `pace`. The function that it gives calls that off. */
  proceed(pace: number): () => void {
    const { scene } = this.value;
    let wanted = true;
    if (scene?.automatic) {
      void Promise.all([this.#ask(scene.saved, scene.automatic), pause(pace)]).then(([outcome]) => {
        const stands = wanted && scene === this.value.scene && !this.value.busy;
        if (!stands || !outcome) return;
        if ("scene" in outcome) this.#commit(scene, outcome.scene, this.value.notes);
        else this.#change({ failure: "crashed" });
      });
    }
    return () => (wanted = false);
  }

  dismissRefusal(): void {
    if (this.value.refusal) this.#change({ refusal: undefined });
  }

  async #settle(): Promise<void> {
    this.#change({ busy: true });
    await pause(Math.min(SETTLE, settings.value.pace));
    this.#change({ busy: false });
  }

  async #ask(saved: string, order: Order): Promise<Outcome<S, Refusal> | undefined> {
    try {
      const outcome = await this.act(saved, order, this.value.scene);
      if ("problem" in outcome)
        this.#change({ failure: outcome.problem === "newer-format" ? "newer" : "damaged" });
      return outcome;
    } catch (error) {
      console.error(error);
      this.#change({ failure: error instanceof EngineMissing ? "engineMissing" : "crashed" });
      return undefined;
    }
  }

  #commit(before: S, scene: S, notes: unknown): void {
    const stored = readTable(this.id);
    if (typeof stored === "string" ? stored === "newer" : stored.saved !== before.saved)
      return void this.load();
    if (scene.saved !== before.saved || notes !== this.value.notes)
      writeTable(this.id, this.game, scene, notes);
    this.#change({ scene, notes, refusal: undefined });
  }

  #change(fields: Partial<State<S, Refusal>>): void {
    this.set({ ...this.value, ...fields });
  }
}
