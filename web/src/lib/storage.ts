/** Local storage that never throws. What it cannot write is kept in memory while the tab lives. */

import { Cell } from "./cell";

/** Other sites may share the origin, as on a host of many projects' pages. */
const PREFIX = "games-cli.";
const FORMAT = 1;

const unwritten = new Map<string, string>();

/** Whether a write has failed, since storage is full or blocked. */
export const storageFailed = new Cell(false);

/** The key that was last removed, or that another tab changed. */
export const changedKey = new Cell({ key: "" });

addEventListener("storage", (event) => {
  if (!event.key?.startsWith(PREFIX)) return;
  const key = event.key.slice(PREFIX.length);
  unwritten.delete(key);
  changedKey.set({ key });
});

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function readText(key: string): string | undefined {
  return unwritten.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

export type Unread = "missing" | "damaged" | "newer";

/** The fields that were stored, which the caller must still check, or why there are none. */
export function read(key: string): Record<string, unknown> | Unread {
  const text = readText(key);
  if (text === undefined) return "missing";
  const fields = attempt(() => JSON.parse(text) as Record<string, unknown> | null);
  if (fields?.format === FORMAT) return fields;
  return typeof fields?.format === "number" && fields.format > FORMAT ? "newer" : "damaged";
}

export function write(key: string, fields: object): void {
  const text = JSON.stringify({ ...fields, format: FORMAT });
  try {
    localStorage.setItem(PREFIX + key, text);
    unwritten.delete(key);
  } catch {
    unwritten.set(key, text);
    if (!storageFailed.value) storageFailed.set(true);
  }
}

/** A browser may otherwise clear the site's data when it is short of room. Only a secure page can ask. */
export function askToKeep(): void {
  void attempt(() => navigator.storage.persist().catch(() => false));
}

export function remove(key: string): void {
  unwritten.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  changedKey.set({ key });
}

export function keys(): string[] {
  const ours = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unwritten.keys()])];
}

/** For each field, a test of what was stored. */
export type Checks<T> = Record<keyof T, (value: unknown) => boolean>;

export function oneOf(allowed: readonly unknown[]): (value: unknown) => boolean {
  return (value) => allowed.includes(value);
}

/** Choices that are stored, and shared with other tabs. A damaged field takes its default. */
export class Preferences<T extends object> extends Cell<T> {
  readonly #key: string;

  constructor(key: string, defaults: T, checks: Checks<T>) {
    const load = (): T => {
      const stored = read(key);
      const fields = Object.entries(typeof stored === "string" ? {} : stored);
      const sound = fields.filter(
        ([name, value]) => Object.hasOwn(checks, name) && checks[name as keyof T](value),
      );
      return { ...defaults, ...Object.fromEntries(sound) };
    };
    super(load());
    this.#key = key;
    changedKey.watch((changed) => changed.key === key && this.set(load()));
  }

  change(fields: Partial<T>): void {
    this.set({ ...this.value, ...fields });
    if (read(this.#key) !== "newer") write(this.#key, this.value);
  }
}
