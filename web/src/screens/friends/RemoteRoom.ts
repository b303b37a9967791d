import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Order } from "games-sim";

import type { Result } from "../../lib/result";
import type { Company, Connection, Refusal, Suggestion } from "../../table/connection";
import { toast } from "../../ui/Toasts";
import { invitation, type Message, type Refused, type Shown, socketAddress, type Trouble } from "./api";
import type * as wire from "./generated";
import { Socket } from "./Socket";
import { rooms, type StoredRoom } from "./stored";
import { t } from "./texts";
import { explain, isServers } from "./words";

/** How many milliseconds a phrase or a refusal stays on show. */
const SHOWN_FOR = 4000;
/** For how many deals the table's notes are kept, so that their reviews show the same suits. */
const NOTED_DEALS = 10;

export type Joining = Omit<Extract<wire.Request, { type: "join" }>, "type">;

/** A room on a server, from its lobby on. It gets back to its seat by itself whenever it is cut off. */
export class RemoteRoom implements Connection<Shown> {
  readonly joined = signal<wire.joined | undefined>(undefined);
  /** The lobby or the scene, which is absent until the first has come. */
  readonly state = signal<wire.lobby | Shown | undefined>(undefined);
  /** Why this device is no longer in the room, or could not enter it. */
  readonly ended = signal<Trouble | undefined>(undefined);
  readonly isCutOff = signal(false);
  /** The phrases on show. */
  readonly said = signal<wire.said[]>([]);
  /** The latest deal whose result this page has shown. */
  readonly lastPlayed = signal<number | undefined>(undefined);

  readonly scene: ReadonlySignal<Shown> = computed(() => this.state.value as Shown);
  readonly pending = signal<Order | undefined>(undefined);
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly notes: { value: unknown };

  readonly me: ReadonlySignal<wire.Person | undefined> = computed(() =>
    this.state.value?.people.find(({ id }) => id === this.joined.value?.person),
  );

  readonly company: ReadonlySignal<Company> = computed(() => {
    const { people, between } = this.scene.value;
    const seatsOf = (test: (person: wire.Person) => boolean): number[] =>
      people.flatMap((person) => (person.seat && test(person) ? person.seat : []));
    return {
      away: seatsOf(({ presence }) => presence === "away" || presence === "gone"),
      ready: seatsOf(({ ready }) => ready),
      isBetween: between,
      deadline: this.isCutOff.value ? undefined : this.#deadline.value,
      phrases: this.said.value.flatMap(({ person, phrase }) =>
        seatsOf(({ id }) => id === person).map((seat) => ({ seat, text: t(phrase) })),
      ),
      isCutOff: this.isCutOff.value,
      allowsCounter: this.joined.value!.settings.counter,
    };
  });

  readonly #deadline = signal<number | undefined>(undefined);
  readonly #socket: Socket;
  /** Whether the present socket has yet to be given the room's state. */
  #isJoining = true;
  /** Whether the pending order has been on a socket, and so may have been carried out. */
  #wasSent = false;
  #hint: { revision: number; give: (moves: Suggestion[]) => void; moves: Promise<Suggestion[]> } | undefined;

  constructor(
    readonly code: string,
    private joining: Joining,
  ) {
    const deal = (): number => this.scene.value.deal;
    const keep = (notes: StoredRoom["notes"]): void => this.#store({ notes });
    this.notes = {
      get value() {
        return rooms.read(code).value?.notes?.[deal()];
      },
      set value(notes) {
        const earlier = Object.entries(rooms.read(code).value?.notes ?? {}).slice(-NOTED_DEALS);
        keep({ ...Object.fromEntries(earlier), [deal()]: notes });
      },
    };
    this.#socket = new Socket(socketAddress(code), {
      onOpen: () => this.#socket.send({ type: "join", ...this.joining }),
      onMessage: (message) => batch(() => this.#hear(message)),
      onLost: (hadOpened) => void this.#lose(hadOpened),
    });
  }

  close(): void {
    this.#socket.close();
  }

  /** Sends anything that is no order to the game. It is not sent again if it is lost. Says whether it went. */
  request(request: wire.Request): boolean {
    const isSent = !this.#isJoining && this.#socket.send(request);
    if (!isSent) toast(() => explain("unreachable"));
    return isSent;
  }

  send(order: Order): void {
    if (order.type === "undo") return;
    this.refusal.value = undefined;
    if (order.type === "auto") return void this.request(order);
    this.pending.value = order;
    this.#wasSent = !this.#isJoining && this.#socket.send(order);
  }

  get advise(): Connection<Shown>["advise"] {
    return this.joined.value?.settings.advice ? () => this.#advise() : undefined;
  }

  async #advise(): Promise<Result<Suggestion[]>> {
    const { revision } = this.scene.peek();
    if (this.#hint?.revision !== revision) {
      let give!: (moves: Suggestion[]) => void;
      this.#hint = { revision, moves: new Promise((resolve) => (give = resolve)), give };
      if (!this.#isJoining) this.#socket.send({ type: "hint" });
    }
    return { value: await this.#hint.moves };
  }

  #hear(message: Message): void {
    switch (message.type) {
      case "joined": {
        const { token, settings } = (this.joined.value = message);
        this.joining = { token };
        const { names = [], notes } = rooms.read(this.code).value ?? {};
        return void rooms.add({ token, game: settings.game, names, notes }, this.code);
      }
      case "lobby":
      case "scene":
        return this.#show(message);
      case "said":
        this.said.value = [...this.said.value, message];
        setTimeout(() => (this.said.value = this.said.value.filter((said) => said !== message)), SHOWN_FOR);
        return;
      case "hint":
        if (message.revision === this.#hint?.revision)
          this.#hint.give(message.advice.length ? message.advice : [{ move: message.best }]);
        return;
      case "refused":
        return this.#refuse(message);
    }
  }

  #show(state: wire.lobby | Shown): void {
    const isBack = this.#isJoining;
    [this.state.value, this.isCutOff.value, this.#isJoining] = [state, false, false];
    const names = state.people.flatMap(({ seat, name }) => (seat && name ? name : []));
    if (String(names) !== String(rooms.read(this.code).value?.names)) this.#store({ names });
    if (state.type === "lobby") return;

    this.#deadline.value = state.time_left === null ? undefined : Date.now() + state.time_left;
    if (state.result) this.lastPlayed.value = state.deal;
    if (isBack && this.#hint?.revision === state.revision) this.#socket.send({ type: "hint" });
    const order = this.pending.value;
    if (!order) return;
    const isOpen =
      order.type === "play" ? order.revision === state.revision : state.between && !this.me.value?.ready;
    // A move that was never sent goes even if it is late, so that the server says why it cannot be made.
    if (isBack && (isOpen || (order.type === "play" && !this.#wasSent))) return this.send(order);
    if (isOpen) return;
    this.pending.value = undefined;
    // Either the move or its answer was lost with the socket, and in the first case a bot has stood in.
    if (isBack && order.type === "play") toast(() => t("moveInDoubt"));
  }

  #refuse(refusal: Refused): void {
    const { code } = refusal;
    if (this.#isJoining || code === "removed" || code === "superseded") return this.#end(code as Trouble);
    this.pending.value = undefined;
    // These only say that the table moved on first, which the scene shows.
    if (code === "not-over" || code === "no-advice" || code === "started") return;
    if (isServers(code)) return toast(() => explain(code));
    this.refusal.value = refusal as Refusal;
    setTimeout(() => this.refusal.value === refusal && (this.refusal.value = undefined), SHOWN_FOR);
  }

  /** A browser does not say why a socket was turned away, so that is asked over HTTP. */
  async #lose(hadOpened: boolean): Promise<void> {
    this.#isJoining = this.isCutOff.value = true;
    const trouble = hadOpened ? undefined : (await invitation(this.code)).trouble;
    if (trouble === "no-such-room" || trouble === "damaged") this.#end(trouble);
  }

  #end(trouble: Trouble): void {
    this.close();
    batch(() => {
      this.ended.value = trouble;
      const isStored = rooms.read(this.code).value?.token === this.joining.token;
      if (isStored && (trouble === "removed" || trouble === "bad-token")) rooms.remove(this.code);
    });
  }

  #store(fields: Partial<StoredRoom>): void {
    const stored = rooms.read(this.code).value;
    if (stored) rooms.write(this.code, { ...stored, ...fields });
  }
}
