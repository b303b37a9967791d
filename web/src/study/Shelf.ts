import { href } from "../lib/router";
import * as storage from "../lib/storage";

export type Shelved<T> = T & { updated: number };

export const isText = (value: unknown): boolean => typeof value === "string";

/** A screen's stored records. Each has a key of its own, so a new one never takes another's place. */
export class Shelf<T extends object> {
  #changes: Promise<unknown> = Promise.resolve();

  constructor(
    readonly screen: string,
    private readonly checks: storage.Checks<T>,
  ) {}

  keyOf(id: string): string {
    return `${this.screen}.${id}`;
  }

  read(id: string): Shelved<T> | storage.Unread {
    const stored = storage.read(this.keyOf(id));
    if (typeof stored === "string") return stored;
    const checks = { ...this.checks, updated: Number.isSafeInteger };
    const isSound = Object.entries<(value: unknown) => boolean>(checks).every(([name, check]) =>
      check(stored[name]),
    );
    return isSound ? (stored as Shelved<T>) : "damaged";
  }

  write(id: string, record: T): void {
    storage.write(this.keyOf(id), { ...record, updated: Date.now() });
    storage.changedKey.set({ key: this.keyOf(id) });
  }

  /** Stores a new record, and gives its address. */
  add(record: T, id = newId()): string {
    this.write(id, record);
    return href(this.screen, id);
  }

  /** Runs `work` on the record as it stands once all earlier changes are done, so no quick tap is lost. */
  change(id: string, work: (record: T) => Promise<Partial<T> | undefined>): Promise<void> {
    const done = this.#changes.then(async () => {
      const record = this.read(id);
      if (typeof record === "string") return;
      const changed = await work(record);
      if (changed) this.write(id, { ...record, ...changed });
    });
    this.#changes = done.catch(() => undefined);
    return done;
  }

  /** Every record, from the latest, with those that cannot be read last. */
  all(): { id: string; record: Shelved<T> | storage.Unread }[] {
    const updated = (record: Shelved<T> | string): number =>
      typeof record === "string" ? 0 : record.updated;
    const prefix = this.keyOf("");
    return storage
      .keys()
      .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
      .map((id) => ({ id, record: this.read(id) }))
      .sort((a, b) => updated(b.record) - updated(a.record));
  }
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
