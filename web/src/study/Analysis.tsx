/** All that the engine weighed for one turn: every move with its figures, and what the others probably hold. */

import type { ddz, Seat } from "games-sim";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { RANKS } from "../cards/deck";
import { rankName } from "../cards/texts";
import { percent } from "../lib/i18n";
import { leavesAuction } from "../screens/ddz/words";
import { Prospects } from "../table/Prospects";
import { Button } from "../ui/Button";
import { Move, Play } from "./Board";
import { t } from "./texts";
import { shortName } from "./words";

const SHOWN_AT_FIRST = 5;

interface Props {
  analysis: ddz.Analysis;
  /** The seat whose turn it is. */
  seat: Seat;
  nameOf: (seat: Seat) => string;
  /** The move that was made, which is listed however low it ranks. */
  played?: string;
  /** A button under each move's details. */
  action?: { label: string; run: (move: string) => void };
}

export function Analysis(props: Props): VNode {
  const { analysis, nameOf, played } = props;
  const [all, setAll] = useState(false);
  const shown = analysis.moves.filter(({ move }, place) => all || place < SHOWN_AT_FIRST || move === played);
  return (
    <div class="analysis">
      <ol aria-label={t("everyMove")}>
        {shown.map((advice) => (
          <Candidate key={advice.move} {...props} advice={advice} />
        ))}
      </ol>
      {shown.length < analysis.moves.length && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {t("allMoves", { count: analysis.moves.length })}
        </Button>
      )}
      {analysis.others.length > 0 && <h3>{t("holdings")}</h3>}
      {analysis.others.map((other) => (
        <Holdings key={other.seat} other={other} name={nameOf(other.seat)} />
      ))}
    </div>
  );
}

function Candidate({
  analysis,
  advice,
  seat,
  nameOf,
  played,
  action,
}: Props & { advice: ddz.Advice }): VNode {
  const { move, beaten, keeps = [], line = [] } = advice;
  const legal = analysis.moves.map(({ move }) => move);
  const seatAfter = (turns: number): Seat => ((seat - 1 + turns) % (analysis.others.length + 1)) + 1;
  return (
    <li>
      <details data-move={move}>
        <summary>
          <Move move={move} legal={legal} />
          {move === played && <span class="note">{t("wasPlayed")}</span>}
          <Prospects advice={advice} isAsPeasant={leavesAuction(move, legal)} />
        </summary>
        <dl>
          {typeof beaten === "number" && keeps.length > 0 && (
            <>
              <dt>{t("beaten")}</dt>
              <dd>{beaten ? t("beatenChance", { beaten }) : t("unbeatable")}</dd>
            </>
          )}
          {line.length > 0 && (
            <>
              <dt>{t("line")}</dt>
              <dd>
                {line.map((reply, index) => (
                  <span key={index} class="reply">
                    {nameOf(seatAfter(index + 1))}
                    <Move move={reply} legal={[]} />
                  </span>
                ))}
              </dd>
            </>
          )}
          {keeps.length > 0 && (
            <>
              <dt>{t("keeps", { count: keeps.length })}</dt>
              <dd>
                {keeps.map((cards, index) => (
                  <Play key={index} cards={cards} />
                ))}
              </dd>
            </>
          )}
        </dl>
        {action && <Button onClick={() => action.run(move)}>{action.label}</Button>}
      </details>
    </li>
  );
}

function Holdings({ other: { holds, bomb }, name }: { other: ddz.Holdings; name: string }): VNode {
  return (
    <div class="holdings">
      <p>
        <b class="ellipsis">{name}</b>
        <span class="note">{t("hasBomb", { bomb })}</span>
      </p>
      <ul>
        {RANKS.map((rank) => {
          const chance = holds[rank as ddz.Rank]?.[0];
          return (
            chance !== undefined && (
              <li key={rank} style={{ "--chance": chance }}>
                <span class="unseen">{t("holds", { name, rank: rankName(rank), chance })}</span>
                <b aria-hidden="true">{shortName(rank)}</b>
                <span aria-hidden="true">{percent(chance)}</span>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
