/**
 * Local storage that never throws. What it cannot write is kept in memory while the tab lives.
 * Reading is like reading a signal: a component or an effect runs again when any tab changes what it read.
 */

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

import { failure, type Result } from "./result";

/** Other sites may share the origin, as on a host of many projects' pages. */
const PREFIX = "games-cli.";
const FORMAT = 1;

const unwritten = new Map<string, string>();

/** Whether a write has failed, since storage is full or blocked. */
export const storageFailed = signal(false);

/** How often each key that has been read has changed since, and how often any key has. */
const changesOf = new Map<string, Signal<number>>();
const changes = signal(0);

function announce(key: string): void {
  batch(() => {
    for (const count of [changesOf.get(key), changes]) if (count) count.value = count.peek() + 1;
  });
}

addEventListener("storage", (event) => {
  if (!event.key?.startsWith(PREFIX)) return;
  const key = event.key.slice(PREFIX.length);
  unwritten.delete(key);
  announce(key);
});

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const writtenText = (key: string): string | undefined =>
  attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;

export function readText(key: string): string | undefined {
  if (!changesOf.has(key)) changesOf.set(key, signal(0));
  void changesOf.get(key)!.value;
  return unwritten.get(key) ?? writtenText(key);
}

/** The fields of a stored text, which the caller must still check. */
export function parse(text: string | undefined): Result<Record<string, unknown>> {
  if (text === undefined) return failure("missing");
  const fields = attempt(() => JSON.parse(text) as Record<string, unknown> | null);
  if (fields?.format === FORMAT) return { value: fields };
  return failure(typeof fields?.format === "number" && fields.format > FORMAT ? "newer" : "damaged");
}

export function read(key: string): Result<Record<string, unknown>> {
  return parse(readText(key));
}

export function write(key: string, fields: object): void {
  writeText(key, JSON.stringify({ ...fields, format: FORMAT }));
}

/** What a newer release has stored is never overwritten. */
export function writeText(key: string, text: string): void {
  unwritten.set(key, text);
  try {
    if (parse(writtenText(key)).fault?.type !== "newer") {
      localStorage.setItem(PREFIX + key, text);
      unwritten.delete(key);
    }
  } catch {
    storageFailed.value = true;
  }
  announce(key);
}

/** Whether the browser has agreed to keep the site's data when it is short of room, once that is known. */
export const isKept = signal<boolean>();

/** Only a secure page can ask. */
function ask(question: "persist" | "persisted"): void {
  const answer = attempt(() => navigator.storage[question]().catch(() => false));
  void Promise.resolve(answer ?? false).then((agreed) => (isKept.value = agreed));
}

ask("persisted");

export function askToKeep(): void {
  ask("persist");
}

export function remove(key: string): void {
  unwritten.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  announce(key);
}

export function keys(): string[] {
  void changes.value;
  const ours = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unwritten.keys()])];
}

/** For each field, a test of what was stored. */
export type Checks<T> = Record<keyof T, (value: unknown) => boolean>;

export const isText = (value: unknown): boolean => typeof value === "string";

export function oneOf(allowed: readonly unknown[]): (value: unknown) => boolean {
  return (value) => allowed.includes(value);
}

/** Choices that are stored, and shared with other tabs. A damaged field takes its default. */
export class Preferences<T extends object> {
  readonly #key: string;
  readonly #chosen: ReadonlySignal<T>;

  constructor(key: string, defaults: T, checks: Checks<T>) {
    this.#key = key;
    this.#chosen = computed(() => {
      const stored = read(key).value ?? {};
      const sound = Object.entries<(value: unknown) => boolean>(checks)
        .filter(([name, check]) => name in stored && check(stored[name]))
        .map(([name]): [string, unknown] => [name, stored[name]]);
      return { ...defaults, ...Object.fromEntries(sound) };
    });
  }

  get value(): T {
    return this.#chosen.value;
  }

  change(fields: Partial<T>): void {
    write(this.#key, { ...this.#chosen.peek(), ...fields });
  }
}
