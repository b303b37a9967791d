import { type ReadonlySignal, signal } from "@preact/signals";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export const prefersDark = media("(prefers-color-scheme: dark)");
export const prefersStill = media("(prefers-reduced-motion: reduce)");
/** A phone on its side. The style sheets use the same query. */
export const isSideways = media("(orientation: landscape) and (max-height: 559px)");

export const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden));

/** Settles once the next frame has been drawn. A hidden tab draws none, so it never waits long. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
}
