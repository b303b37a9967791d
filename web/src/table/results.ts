/** How the deals at the person's own tables ended. A table's results have its id, and outlast it. */

import type { ddz } from "games-sim";

import { quick } from "../lib/engine";
import type { Fault } from "../lib/result";
import { href } from "../lib/router";
import { newId, originOf, Shelf } from "../lib/Shelf";
import { oneOf } from "../lib/storage";
import type { GameName } from "./connection";
import { tableCalls } from "./engine";
import { type SavedRoom, tables } from "./tables";

export interface FinishedDeal {
  /** Its number at its table. */
  deal: number;
  /** A fingerprint of the cards as they were dealt, by which the same deal is known at another table. */
  start?: string;
  /** The opponents' bot. */
  level: string;
  /** The person's side, in Dou Dizhu. */
  side?: ddz.Side;
  won: boolean;
  points: number;
  /** When it ended, unless that was before results were kept. */
  ended?: number;
  /** From 0 to 1, once the deal has been reviewed. */
  accuracy?: number;
}

interface Results {
  game: GameName;
  deals: FinishedDeal[];
  /** How many deals were already over when the table was opened from a file. */
  skipped?: number;
}

function isDeal(deal: Partial<FinishedDeal> | null): boolean {
  const figures = [deal?.deal, deal?.points, deal?.ended ?? 0, deal?.accuracy ?? 0];
  return figures.every(Number.isFinite) && typeof deal?.level === "string" && typeof deal.won === "boolean";
}

export const results = new Shelf<Results>("results", {
  game: oneOf(["ddz", "uno"]),
  deals: (value) => Array.isArray(value) && value.every(isDeal),
  skipped: (value) => Number.isSafeInteger(value ?? 0),
});

const dealsAt = (id: string): FinishedDeal[] => results.read(id).value?.deals ?? [];
const lastDealAt = (id: string): number => dealsAt(id).at(-1)?.deal ?? results.read(id).value?.skipped ?? 0;

/**
 * Stores a table that was read from a file, unless it is here already, and gives its address. The first
 * `finished` deals never count, since anyone may have played them.
 */
export function adoptTable(game: GameName, room: SavedRoom, finished: number): string {
  const known = tables.own().find(({ value }) => value?.saved === room.saved);
  if (known) return href(game, known.id);
  const id = newId();
  results.write(id, { game, deals: [], skipped: finished });
  return href(game, tables.add({ game, ...room }, id));
}

/** Adds the finished deals of the table `id` that its results lack. */
export async function updateResults(id: string): Promise<Fault | undefined> {
  const table = tables.read(id).value;
  if (!table || originOf(id)) return;
  const { value, fault } = await tableCalls(quick, table.game).finished(table.saved, lastDealAt(id));
  if (fault) return fault;
  // Another call may have added some of them meanwhile.
  const added = value.filter(({ deal }) => deal > lastDealAt(id));
  const latest = added.pop();
  if (!latest) return;
  results.write(id, {
    ...results.read(id).value,
    game: table.game,
    deals: [...dealsAt(id), ...added, { ...latest, ended: table.updated }],
  });
}

/**
 * Every result in `game`, from the oldest. A copy of a table deals the same cards as the table did,
 * and those count only the first time that they were played.
 */
export function resultsIn(game: GameName): FinishedDeal[] {
  const dated = results.own().flatMap(({ value }) => {
    const deals = value?.game === game ? value.deals : [];
    const firstTime = deals.find(({ ended }) => ended)?.ended ?? 0;
    return deals.map((deal) => ({ deal, time: deal.ended ?? firstTime }));
  });
  const firsts = new Map<unknown, FinishedDeal>();
  for (const { deal } of dated.sort((a, b) => a.time - b.time)) {
    const identity = deal.start ?? deal;
    if (!firsts.has(identity)) firsts.set(identity, deal);
  }
  return [...firsts.values()];
}

export function endedAt(id: string, deal: number): number | undefined {
  return dealsAt(id).find((finished) => finished.deal === deal)?.ended;
}

/** Keeps the accuracy that a review found for the person, from 0 to 1. */
export async function noteAccuracy(id: string, deal: number, accuracy: number): Promise<void> {
  await updateResults(id);
  const stored = results.read(id).value;
  const noted = (other: FinishedDeal): FinishedDeal => (other.deal === deal ? { ...other, accuracy } : other);
  if (stored) results.write(id, { ...stored, deals: stored.deals.map(noted) });
}
