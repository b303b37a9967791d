import { useLayoutEffect, useRef } from "preact/hooks";

/** What the person last used: "key", or a pointer's type. */
let device = "";
addEventListener("keydown", () => (device = "key"), true);
addEventListener("pointerdown", (event) => (device = event.pointerType), true);

// A finger has no use for the focus, and removing a card or a button that has it is slow.
addEventListener("mousedown", (event) => {
  const isOnTable = event.target instanceof Element && event.target.closest(".hand > *, .actions > .button");
  if (device === "touch" && isOnTable) event.preventDefault();
});

/**
 * For someone at the keyboard, moves the focus to the first of `selectors` that is there. It does so
 * when the `stage` of the game changes, and when what had the focus has gone.
 */
export function useFocusOn(stage: string, ...selectors: string[]): void {
  const before = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isDue =
      focused === document.body || (stage !== before.current && !focused?.closest("header, dialog"));
    before.current = stage;
    if (device !== "key" || !isDue) return;
    const found = selectors.map((selector) => document.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus();
  });
}

/** Hears plain keys, in lower case, unless a dialog or a field has them. */
export function useKeys(onKey: (key: string) => void): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const isTaken =
        event.target instanceof Element && event.target.closest("dialog, input, textarea, select");
      if (isTaken || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      onKey(event.key.toLowerCase());
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}
