import type { ddz, Seat } from "games-sim";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Play } from "../../study/Board";
import { Prospects } from "../../study/Prospects";
import { t as game } from "../ddz/texts";
import { bidLabel, saying } from "../ddz/words";
import { t } from "./texts";
import type { Judging } from "./useJudging";

function Made({ event }: { event: ddz.MoveEvent }): VNode {
  return event.type === "play" ? <Play cards={event.cards} /> : <b>{saying(event)}</b>;
}

/** A move that could have been made in place of `event`. */
function Instead({ event, move }: { event: ddz.MoveEvent; move: string }): VNode {
  if (event.type !== "play" && event.type !== "pass") return <b>{bidLabel(move, [event.type])}</b>;
  return move === "pass" ? <b>{game("pass")}</b> : <Play cards={move} />;
}

/** What a move promised, and the better one if there clearly was one. */
export function Comparison({ event, judged }: { event: ddz.MoveEvent; judged?: ddz.ReviewedMove }): VNode {
  const mistake = judged?.mistake;
  return (
    <div class="comparison">
      <span class={mistake ? "mistake" : "note"}>{t(mistake ? "mistake" : "played")}</span>
      <Made event={event} />
      {judged?.played ? (
        <Prospects advice={judged.played} />
      ) : (
        <span class="note">{judged && t("forced")}</span>
      )}
      {mistake && (
        <>
          <span class="better">{t("better")}</span>
          <Instead event={event} move={mistake.better.move} />
          <Prospects advice={mistake.better} />
        </>
      )}
    </div>
  );
}

interface Props {
  moves: ddz.MoveEvent[];
  judged: Judging["judged"];
  /** The seat whose moves are listed, or 0 for all. */
  only: Seat;
  nameOf: (seat: Seat) => string;
  step: number;
  onStep: (step: number) => void;
}

export function Moves({ moves, judged, only, nameOf, step, onStep }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls to the move on show, never the page.
  useEffect(() => {
    const [whole, current] = [list.current!, list.current!.querySelector<HTMLElement>("[aria-current=true]")];
    if (!current) return;
    const lowest = current.offsetTop + current.offsetHeight - whole.clientHeight;
    whole.scrollTop = Math.min(Math.max(whole.scrollTop, lowest), current.offsetTop);
  }, [step, only]);

  return (
    <ol ref={list} class="moves" aria-label={t("moves")}>
      {moves.map((event, index) => {
        const number = index + 1;
        if (only && event.seat !== only) return null;
        const mistake = judged[number]?.mistake;
        return (
          <li key={number}>
            <button type="button" aria-current={number === step} onClick={() => onStep(number)}>
              <span class="note">{number}</span>
              <span class="ellipsis">{nameOf(event.seat)}</span>
              <span class="moves-made" data-passed={event.type === "pass" || undefined}>
                <Made event={event} />
                {mistake && (
                  <>
                    <span class="mistake">{t("mistake")}</span>
                    <span class="moves-better">
                      <span class="note">{t("better")}</span>
                      <Instead event={event} move={mistake.better.move} />
                    </span>
                  </>
                )}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
