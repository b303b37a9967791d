import { ddz, uno } from "games-sim";

import { outcomeOf, savedRoom } from "../../table/calls";
import type { GameName, SavedRoom } from "../../table/scene";

export type Admitted = { game: GameName; room: SavedRoom } | { fault: "damaged" | "newer" | "unplayable" };

/** Reads a saved game or room of either game. */
export function admit(file: string | Uint8Array): Admitted {
  let outcome = outcomeOf<ddz.Room | uno.Room, never>(() => ddz.Room.fromJSON(file));
  if ("problem" in outcome && outcome.problem === "other-game")
    outcome = outcomeOf(() => uno.Room.fromJSON(file));
  if (!("scene" in outcome)) {
    return { fault: "problem" in outcome && outcome.problem === "newer-format" ? "newer" : "damaged" };
  }
  const room = outcome.scene;
  if (room instanceof uno.Room) return { game: "uno", room: savedRoom(room) };
  const fits = [2, 3].includes(room.players) && room.people.length === 1;
  return fits ? { game: "ddz", room: savedRoom(room) } : { fault: "unplayable" };
}
