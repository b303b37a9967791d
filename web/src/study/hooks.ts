import { useEffect, useRef, useState } from "preact/hooks";

export interface Answer<T> {
  /** The latest answer, which is to an earlier question while `isStale`. */
  value?: T;
  isStale: boolean;
  /** Why the latest question got no answer. */
  error?: unknown;
}

/**
 * Asks a worker whenever `ask` changes. Questions that were overtaken while one was under way are
 * dropped, so dragging a slider builds no queue.
 */
export function useAnswer<T>(ask: () => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<{ to?: unknown; value?: T; error?: unknown }>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    queue.current = queue.current
      .then(async () => void (wanted && setAnswer({ to: ask, value: await ask() })))
      .catch((error: unknown) => setAnswer({ to: ask, error }));
    return () => void (wanted = false);
  }, [ask]);
  return { value: answer.value, error: answer.error, isStale: answer.to !== ask };
}

/** State that stays with this entry of the tab's history, and so outlasts a reload and Back. */
export function useKept<T extends string | number>(name: string, initial: T): [T, (value: T) => void] {
  const kept = (): Record<string, unknown> => (history.state ?? {}) as Record<string, unknown>;
  const [value, setValue] = useState(typeof kept()[name] === typeof initial ? (kept()[name] as T) : initial);
  function keep(next: T): void {
    setValue(next);
    try {
      history.replaceState({ ...kept(), [name]: next }, "");
    } catch {
      // Safari limits how often this may be done.
    }
  }
  return [value, keep];
}
