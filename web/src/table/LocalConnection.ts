import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Order, Seat } from "games-sim";

import { quick, thinker } from "../lib/engine";
import { isHidden, painted } from "../lib/media";
import type { Fault, Result } from "../lib/result";
import { settings } from "../lib/settings";
import type { Shelf } from "../lib/Shelf";
import { openDialogs } from "../ui/Dialog";
import type { Command, Outcome } from "./calls";
import type { Connection, Refusal, Scene, Suggestion } from "./connection";
import { tableCalls } from "./engine";
import type { StoredTable } from "./tables";

/** The milliseconds that a person has to call, catch or jump in before a bot moves, however quick the pace. */
const FAIR_MOMENT = 2000;

export interface LocalOptions<S extends Scene> {
  game: S["game"];
  shelf: Shelf<StoredTable>;
  id: string;
  /** Whether it is somebody else's game, which is only looked at. */
  isWatched?: boolean;
  allowsAdvice: boolean;
  /** Whether the table is showing something that the bots must wait for. */
  holdsBots?: (scene: S, notes: unknown) => boolean;
}

/**
 * A room in this browser's storage, run by the workers. A scene is stored before it is shown, and only
 * if it follows from what is stored. So a reload loses nothing, and a tab that is behind catches up.
 */
export class LocalConnection<S extends Scene> implements Connection<S> {
  /** The room on show, which is absent until it has loaded. */
  readonly shown = signal<Outcome<S> | undefined>(undefined);
  readonly failure = signal<Fault | undefined>(undefined);
  readonly scene: ReadonlySignal<S> = computed(() => this.shown.value!.scene);
  readonly pending = signal<Order | undefined>(undefined);
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly notes: { value: unknown };

  /** Changes are made one at a time, so an order that comes during another is not lost. */
  #changes: Promise<unknown> = Promise.resolve();
  /** Notes that were made while an order is under way. They are stored with its outcome, in one write. */
  readonly #pendingNotes = signal<unknown>(undefined);
  #advice: { saved: string; moves: Promise<Result<Suggestion[]>> } | undefined;

  constructor(private readonly options: LocalOptions<S>) {
    const { shelf, id } = options;
    const stored = computed(() => shelf.read(id).value);
    const [pending, pendingNotes] = [this.pending, this.#pendingNotes];
    this.notes = {
      get value() {
        return pendingNotes.value ?? stored.value?.notes;
      },
      set value(notes) {
        if (pending.peek()) {
          pendingNotes.value = notes;
          return;
        }
        const table = shelf.read(id).value;
        if (table) shelf.write(id, { ...table, notes });
      },
    };
  }

  /** Follows what is stored and lets the bots move, until the function that it gives is called. */
  open(): () => void {
    const { shelf, id, holdsBots, isWatched } = this.options;
    const isHeld = computed(() => {
      const scene = this.shown.value?.scene;
      if (!scene || isWatched || isHidden.value || openDialogs.value || this.failure.value) return true;
      return isLingering(scene) || holdsBots?.(scene, this.notes.value);
    });
    const stops = [
      effect(() => {
        const saved = shelf.read(id).value?.saved;
        if (!saved || saved !== this.shown.peek()?.saved) this.load();
      }),
      effect(() => (isHeld.value ? undefined : this.#proceed(this.shown.value!, settings.value.pace))),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Shows the table as it is stored. On a shared device, that is with the hand of `holder`. */
  load(holder: Seat | null = null): void {
    const { shelf, id, isWatched } = this.options;
    this.#enqueue(async () => {
      const { value: table, fault } = shelf.read(id);
      if (fault) return void (this.failure.value = fault);
      const { value } = await this.#act(table.saved, { type: isWatched ? "watch" : "look" }, holder);
      if (!value) return;
      batch(() => {
        // The stored text stands, even if this release would spell it otherwise.
        this.shown.value = { ...value, saved: table.saved };
        this.failure.value = this.refusal.value = undefined;
      });
    });
  }

  send(order: Order, seat = this.scene.peek().seat): void {
    // Where the hands are covered, anyone may ask for the next deal.
    const sender = seat ?? this.scene.peek().seats.findIndex(({ person }) => person) + 1;
    this.pending.value ??= order;
    this.refusal.value = undefined;
    this.#enqueue(async () => {
      const before = this.shown.peek()!;
      const holder = order.type === "next" ? null : before.scene.seat;
      const answer = this.#act(before.saved, { type: "order", seat: sender, order }, holder);
      // The table already shows the move as made. Storing and drawing the answer would hold up that frame.
      const [{ value, fault }] = await Promise.all([answer, painted()]);
      batch(() => {
        if (value) this.#commit(before, value);
        if (fault?.type === "refused") this.refusal.value = fault.refusal;
        this.pending.value = this.#pendingNotes.value = undefined;
      });
    });
  }

  get showHand(): Connection<S>["showHand"] {
    return isShared(this.scene.value) && !this.options.isWatched ? (seat) => this.load(seat) : undefined;
  }

  get advise(): Connection<S>["advise"] {
    return this.options.allowsAdvice ? () => this.#adviceOn(this.shown.peek()!) : undefined;
  }

  #adviceOn({ saved, scene }: Outcome<S>): Promise<Result<Suggestion[]>> {
    if (this.#advice?.saved !== saved) {
      const moves = tableCalls(thinker, this.options.game).advise(saved, scene.view.seat);
      this.#advice = { saved, moves };
      void moves.then(({ fault }) => fault && (this.#advice = undefined));
    }
    return this.#advice.moves;
  }

  /** Starts on the advice if the viewer has a choice to make in `outcome`, so that Hint need not wait. */
  #prepareAdvice(outcome: Outcome<S>): void {
    const { awaited, seat, must_pass } = outcome.scene;
    const hasChoice = awaited.type === "person" && awaited.seat === seat && !must_pass;
    if (hasChoice && this.options.allowsAdvice) void this.#adviceOn(outcome);
  }

  /** Works out what happens by itself after `before`, and shows it after a pause. What it gives calls that off. */
  #proceed(before: Outcome<S>, pace: number): (() => void) | undefined {
    const { scene } = before;
    this.#prepareAdvice(before);
    const mustPass = scene.must_pass && scene.awaited.type === "person";
    if (!scene.pause && !mustPass) return;
    const command: Command = mustPass
      ? { type: "order", seat: scene.view.seat, order: { type: "play", move: "pass" } }
      : { type: "step" };

    let isWanted = true;
    const outcome = untracked(() => this.#act(before.saved, command, scene.seat));
    void outcome.then(({ value }) => isWanted && value && this.#prepareAdvice(value));
    const show = async (): Promise<void> => {
      const { value } = await outcome;
      this.#enqueue(() => {
        // A step in which no bot wanted to cut in changes nothing, and is not tried again.
        if (isWanted && value && value.saved !== before.saved) this.#commit(before, value);
      });
    };
    const timer = setTimeout(() => void show(), isRace(scene) ? Math.max(pace, FAIR_MOMENT) : pace);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }

  async #act(saved: string, command: Command, holder: Seat | null): Promise<Result<Outcome<S>>> {
    const calls = tableCalls<S>(command.type === "step" ? thinker : quick, this.options.game);
    const result = await calls.act(saved, command, holder);
    const isAnswer = command.type === "order" && result.fault?.type === "refused";
    if (result.fault && !isAnswer) this.failure.value = result.fault;
    return result;
  }

  #commit(before: Outcome<S>, after: Outcome<S>): void {
    const { game, shelf, id } = this.options;
    const { value: stored, fault } = shelf.read(id);
    if (fault ? fault.type === "newer" : stored.saved !== before.saved) return this.load();
    const [notes, earlierNotes] = [this.#pendingNotes.peek() ?? stored?.notes, stored?.earlierNotes];
    const kept =
      after.scene.deal === before.scene.deal
        ? { notes, earlierNotes }
        : { earlierNotes: { ...earlierNotes, [before.scene.deal]: notes } };
    batch(() => {
      this.shown.value = after;
      this.refusal.value = undefined;
      shelf.write(id, { game, saved: after.saved, summary: after.summary, ...kept });
    });
  }

  #enqueue(change: () => void | Promise<void>): void {
    this.#changes = this.#changes.then(change);
  }
}

function isShared(scene: Scene): boolean {
  return scene.seats.filter(({ person }) => person).length > 1;
}

/** Whether someone at a shared device is still looking at their hand, though their turn is over. */
function isLingering(scene: Scene): boolean {
  return isShared(scene) && scene.seat !== null && scene.view.to_move !== scene.seat;
}

/** Whether a person has something to press before the next bot moves. */
function isRace(scene: Scene): boolean {
  if (scene.game !== "uno") return false;
  const isUrgent = scene.reflexes.some(({ type }) => type !== "call");
  return scene.pause === "call" || isUrgent || scene.others_reflexes.some(({ type }) => type === "catch");
}
