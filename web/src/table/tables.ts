/** The tables in storage. Each has a key of its own, so a new game never takes another's place. */

import { href, redirect } from "../lib/router";
import * as storage from "../lib/storage";
import type { GameName, SavedRoom } from "./scene";

export interface StoredTable extends SavedRoom {
  game: GameName;
  updated: number;
  /** What the game's screen remembers beside the room, such as the suits that were picked. */
  notes?: unknown;
}

const PREFIX = "table.";

export const keyOf = (id: string): string => PREFIX + id;

export function readTable(id: string): StoredTable | storage.Unread {
  const stored = storage.read(keyOf(id)) as Partial<StoredTable> | storage.Unread;
  if (typeof stored === "string") return stored;
  const { game, saved, updated, summary } = stored;
  const numbers = [updated, summary?.deal, summary?.seats, summary?.score ?? 0];
  const isSound =
    (game === "ddz" || game === "uno") && typeof saved === "string" && numbers.every(Number.isSafeInteger);
  return isSound ? (stored as StoredTable) : "damaged";
}

export function writeTable(id: string, game: GameName, { saved, summary }: SavedRoom, notes?: unknown): void {
  storage.write(keyOf(id), { game, saved, summary, notes, updated: Date.now() } satisfies StoredTable);
}

/** Stores a new table, and gives its address. */
export function addTable(game: GameName, room: SavedRoom): string {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
  writeTable(id, game, room);
  storage.askToKeep();
  return href(game, id);
}

/** Stores a new table and goes there, in place of the page that set it up. */
export function sitDown(game: GameName, room: SavedRoom): void {
  redirect(addTable(game, room));
}

/** Every table, from the latest, with those that cannot be read last. */
export function allTables(): { id: string; table: StoredTable | storage.Unread }[] {
  const updated = (table: StoredTable | string): number => (typeof table === "string" ? 0 : table.updated);
  return storage
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((id) => ({ id, table: readTable(id) }))
    .sort((a, b) => updated(b.table) - updated(a.table));
}
