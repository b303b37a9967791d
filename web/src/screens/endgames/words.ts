import type { Seat } from "games-sim";

import { t as game } from "../ddz/texts";
import { LEVELS } from "./stored";
import { t } from "./texts";

export function nameOf(seat: Seat, seats: number): string {
  return seat === 1 ? game("self") : seats === 2 ? t("opponent") : game(seat === 2 ? "right" : "left");
}

export function titleOf(level: number): string {
  const name = LEVELS[level - 1];
  return name ? t("puzzleTitle", { level: t(name) }) : t("solverTitle");
}
