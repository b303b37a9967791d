import { Cell } from "./cell";

function media(query: string): Cell<boolean> {
  const list = matchMedia(query);
  const cell = new Cell(list.matches);
  list.addEventListener("change", () => cell.set(list.matches));
  return cell;
}

export const prefersDark = media("(prefers-color-scheme: dark)");
export const prefersStill = media("(prefers-reduced-motion: reduce)");
/** A phone on its side. The style sheets use the same query. */
export const isSideways = media("(orientation: landscape) and (max-height: 559px)");

export const isHidden = new Cell(document.hidden);
document.addEventListener("visibilitychange", () => isHidden.set(document.hidden));
