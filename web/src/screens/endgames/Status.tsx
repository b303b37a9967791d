import type { VNode } from "preact";

import { Play } from "../../study/Board";
import { t as study } from "../../study/texts";
import { Proved } from "../../table/Prospects";
import { Button } from "../../ui/Button";
import { t as game } from "../ddz/texts";
import type { Scene } from "./calls";
import { t } from "./texts";
import type { Search } from "./useSearch";
import { nameOf } from "./words";

interface Props {
  scene: Scene;
  search: Search;
  isPuzzle: boolean;
  /** Whether the person's side is proved to win, once that is known. */
  wins: boolean | undefined;
}

/** Who wins, and what to do next. */
export function Status({ scene, search, isPuzzle, wins }: Props): VNode {
  const { to_move: toMove, hands, sides, winner } = scene;
  if (!toMove) {
    const won = winner === sides[0];
    return <h2 data-won={won || undefined}>{won && isPuzzle ? t("solved") : game(won ? "won" : "lost")}</h2>;
  }

  if (isPuzzle && !search.isStopped) {
    const stage = wins === false ? "slipped" : !scene.moves ? "task" : wins ? "onTrack" : "answering";
    return (
      <>
        {stage === "slipped" ? <Proved isLoss>{t("theyWin")}</Proved> : <h2>{t(stage)}</h2>}
        <p class="note">{t(`${stage}Note`)}</p>
      </>
    );
  }

  const mover = toMove === 1 ? "you" : "other";
  const moverWins = sides[toMove - 1] === search.winner;
  return (
    <>
      {wins !== undefined && <Proved isLoss={!wins}>{t(wins ? "youWin" : "theyWin")}</Proved>}
      {search.move ? (
        <div class="best-move">
          <span>
            {t(moverWins ? "winningMove" : "toughestMove", { mover, name: nameOf(toMove, hands.length) })}
          </span>
          {search.move === "pass" ? <b>{game("pass")}</b> : <Play cards={search.move} />}
        </div>
      ) : (
        <div class="searching">
          {!search.isStopped && <span class="spinner" />}
          <span aria-live="off">
            {t(search.isStopped ? "stopped" : wins === undefined ? "searching" : "resisting")}
            <span class="note">{search.positions > 0 && t("positions", { count: search.positions })}</span>
          </span>
          <Button onClick={search.isStopped ? search.resume : search.stop}>
            {search.isStopped ? t("again") : study("stop")}
          </Button>
        </div>
      )}
    </>
  );
}
