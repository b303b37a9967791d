import { ddz, InvalidInput, uno } from "games-sim";

import { savedRoom } from "../../table/calls";
import type { GameName } from "../../table/connection";
import type { SavedRoom } from "../../table/tables";

interface Admitted {
  game: GameName;
  room: SavedRoom;
  /** How many of its deals are over. */
  finished: number;
}

function admitted(game: GameName, room: ddz.Room | uno.Room): Admitted {
  return { game, room: savedRoom(room), finished: room.dealNumber - (room.game().isOver ? 0 : 1) };
}

/** Reads a saved game or room of either game. It gives null if no table here has such seats. */
export function admit(file: string | Uint8Array, isWatched = false): Admitted | null {
  try {
    const room = ddz.Room.fromJSON(file);
    const fits = [2, 3].includes(room.players) && (isWatched || room.people.length === 1);
    return fits ? admitted("ddz", room) : null;
  } catch (error) {
    if (!(error instanceof InvalidInput && error.reason === "other-game")) throw error;
    return admitted("uno", uno.Room.fromJSON(file));
  }
}
