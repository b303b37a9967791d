import { useState } from "preact/hooks";

import { entryState, keepInEntry } from "../lib/router";

/** State that stays with this entry of the tab's history, and so outlasts a reload and Back. */
export function useHistoryState<T extends string | number | boolean>(
  name: string,
  initial: T,
): [T, (value: T) => void] {
  const stored = entryState()[name];
  const [value, setValue] = useState(typeof stored === typeof initial ? (stored as T) : initial);
  function keep(next: T): void {
    setValue(next);
    keepInEntry(name, next);
  }
  return [value, keep];
}
