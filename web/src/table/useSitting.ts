import type { Seat } from "games-sim";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";

import { useCell } from "../lib/cell";
import { isHidden } from "../lib/media";
import { settings } from "../lib/settings";
import { changedKey } from "../lib/storage";
import { openDialogs } from "../ui/Dialog";
import type { GameName, Scene } from "./scene";
import { type Act, Sitting, type State } from "./Sitting";
import { keyOf } from "./tables";

/** Opens the stored table `id`, follows it in other tabs, and lets the bots move unless it `waits`. */
export function useSitting<S extends Scene, Refusal>(
  game: GameName,
  id: string,
  act: Act<S, Refusal>,
  waits?: (state: State<S, Refusal>) => boolean,
): Sitting<S, Refusal> {
  const sitting = useMemo(() => new Sitting(game, id, act), [game, id, act]);
  const state = useCell(sitting);
  const { pace } = useCell(settings);
  const [hidden, dialogs] = [useCell(isHidden), useCell(openDialogs)];
  const paused = hidden || dialogs > 0 || state.busy || state.failure !== undefined || waits?.(state);

  useLayoutEffect(() => {
    void sitting.load();
    return changedKey.watch(({ key }) => key === keyOf(id) && void sitting.load());
  }, [sitting, id]);

  useEffect(() => (paused ? undefined : sitting.proceed(pace)), [sitting, state.scene, paused, pace]);

  return sitting;
}

/** Has the outcomes of `moves` ready before `seat` taps. */
export function useForesight<S extends Scene, Refusal>(
  sitting: Sitting<S, Refusal>,
  seat: Seat,
  moves: readonly string[],
): void {
  const { scene } = sitting.value;
  const listed = moves.join();
  useLayoutEffect(() => {
    if (listed) sitting.foresee(listed.split(",").map((move) => ({ type: "play", seat, move })));
  }, [sitting, scene, seat, listed]);
}
