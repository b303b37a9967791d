/** What becomes of a record that both this browser and a backup have, when the two differ. */

import type { Shelf } from "../../lib/Shelf";
import { type FinishedDeal, results } from "../../table/results";
import { type StoredTable, tables } from "../../table/tables";
import { dailyTables } from "../daily/stored";

/** Gives the text to keep, or nothing if the records are not the shelf's own or cannot both be read. */
type Merge = (key: string, earlier: string, later: string) => string | undefined;

function on<T extends object>(shelf: Shelf<T>, choose: (earlier: T, later: T) => T): Merge {
  return (key, ...texts) => {
    if (!key.startsWith(shelf.keyOf(""))) return;
    const [earlier, later] = texts.map((text) => shelf.parse(text).value);
    return earlier && later && JSON.stringify(choose(earlier, later));
  };
}

/** A stale table needs only to be opened, and a bot to move, to become the later one. */
function further(earlier: StoredTable, later: StoredTable): StoredTable {
  return earlier.saved.length > later.saved.length ? earlier : later;
}

/** A deal that was played in both places counts as it went the first time. */
function united(deals: FinishedDeal[]): FinishedDeal[] {
  const firsts = new Map<number, FinishedDeal>();
  for (const deal of deals.sort((a, b) => (a.ended ?? 0) - (b.ended ?? 0))) {
    const first = firsts.get(deal.deal) ?? deal;
    firsts.set(deal.deal, first.ended === deal.ended ? { ...first, ...deal } : first);
  }
  return [...firsts.values()].sort((a, b) => a.deal - b.deal);
}

const MERGES = [
  on(tables, further),
  // A day's first score stands.
  on(
    dailyTables,
    (earlier, later) => [earlier, later].find(({ summary }) => summary.score) ?? further(earlier, later),
  ),
  on(results, (earlier, later) => ({ ...later, deals: united([...earlier.deals, ...later.deals]) })),
];

export function merge(key: string, earlier: string, later: string): string {
  return MERGES.map((merge) => merge(key, earlier, later)).find(Boolean) ?? later;
}
