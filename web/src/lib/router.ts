/** Addresses are `#/screen/argument/...`, which needs nothing of the host and never reaches it. */

import { signal } from "@preact/signals";

export const route = signal(location.hash);
addEventListener("hashchange", () => (route.value = location.hash));

export function href(...parts: string[]): string {
  return `#/${parts.join("/")}`;
}

export function partsOf(hash: string): string[] {
  return hash.split("/").slice(1).filter(Boolean);
}

/** Goes to `address` in place of this page, so that Back skips this one. */
export function redirect(address: string): void {
  location.replace(address);
}

/** What is kept with this entry of the tab's history. */
export const entryState = (): Record<string, unknown> => (history.state ?? {}) as Record<string, unknown>;

export function keepInEntry(name: string, value: unknown): void {
  try {
    history.replaceState({ ...entryState(), [name]: value }, "");
  } catch {
    // Safari limits how often this may be done.
  }
}

/** A browser stays scrolled when only the `#` part changes. On Back and Forward it restores the place itself. */
export function startAtTop(): void {
  if (entryState().wasShown) return;
  keepInEntry("wasShown", true);
  scrollTo(0, 0);
}
