import { fingerprint } from "./fingerprint";
import { type Fault, failure, type Result } from "./result";
import * as storage from "./storage";

/** Where a record came from, if it is not the person's own: a link, or a move tried again in a review. */
export type Origin = "link" | "trial";

export type Shelved<T> = T & { updated: number };

export type Listed<T> = { id: string } & Result<Shelved<T>>;

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** The origin is the first part of the id, so it is known even of a record that cannot be read. */
export function originOf(id: string): Origin | undefined {
  return (["link", "trial"] as const).find((origin) => id.startsWith(`${origin}-`));
}

/**
 * Stored records of one kind. Each has a key of its own, so a new one never takes another's place.
 * A component that reads them is drawn again when this tab or another changes them.
 */
export class Shelf<T extends object> {
  #changes: Promise<unknown> = Promise.resolve();

  constructor(
    readonly name: string,
    private readonly checks: storage.Checks<T>,
  ) {}

  keyOf(id: string): string {
    return `${this.name}.${id}`;
  }

  read(id: string): Result<Shelved<T>> {
    return this.parse(storage.readText(this.keyOf(id)));
  }

  parse(text: string | undefined): Result<Shelved<T>> {
    const { value, fault } = storage.parse(text);
    if (fault) return { fault };
    const checks = { ...this.checks, updated: Number.isSafeInteger };
    const isSound = Object.entries<(value: unknown) => boolean>(checks).every(([name, check]) =>
      check(value[name]),
    );
    return isSound ? { value: value as Shelved<T> } : failure("damaged");
  }

  write(id: string, record: T): void {
    storage.write(this.keyOf(id), { ...record, updated: Date.now() });
  }

  remove(id: string): void {
    storage.remove(this.keyOf(id));
  }

  /** Stores a record of the person's own, and gives its id. */
  add(record: T, id = newId()): string {
    this.write(id, record);
    storage.askToKeep();
    return id;
  }

  /**
   * Stores a record apart from the person's own, and gives its id. The same record always gets the same
   * id. A link that is opened again goes on where it was left, and a trial starts afresh.
   */
  addApart(origin: Origin, record: T, identity = JSON.stringify(record)): string {
    const id = `${origin}-${fingerprint(identity)}`;
    if (origin === "trial" || this.read(id).fault) this.write(id, record);
    return id;
  }

  /**
   * Runs `work` on the record as it stands once all earlier changes are done, so no quick tap is lost.
   * It stores the fields that `work` gives, or else gives its fault.
   */
  change(id: string, work: (record: T) => Promise<Result<Partial<T>>>): Promise<Fault | undefined> {
    const done = this.#changes.then(async () => {
      const stored = this.read(id);
      if (stored.fault) return stored.fault;
      const { value, fault } = await work(stored.value);
      if (value) this.write(id, { ...stored.value, ...value });
      return fault;
    });
    this.#changes = done;
    return done;
  }

  /** The person's own records, from the latest, with those that cannot be read last. */
  own(): Listed<T>[] {
    return this.#all().filter(({ id }) => !originOf(id));
  }

  /** The other records, in the same order. They are never continued by default, and count in no total. */
  apart(): Listed<T>[] {
    return this.#all().filter(({ id }) => originOf(id));
  }

  #all(): Listed<T>[] {
    const prefix = this.keyOf("");
    return storage
      .keys()
      .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
      .map((id) => ({ id, ...this.read(id) }))
      .sort((a, b) => (b.value?.updated ?? 0) - (a.value?.updated ?? 0));
  }
}
