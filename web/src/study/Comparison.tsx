import type { ddz } from "games-sim";
import type { VNode } from "preact";

import type { Card } from "../cards/deck";
import { leavesAuction } from "../screens/ddz/words";
import { Prospects } from "../table/Prospects";
import { Move } from "./Board";
import { reasonText } from "./reasons";
import { t } from "./texts";

export function Grade({ grade }: { grade: ddz.Mistake["grade"] }): VNode {
  return (
    <span class="grade" data-grade={grade}>
      {t(grade)}
    </span>
  );
}

interface Props {
  move: string;
  /** Its cards, where they have their suits. */
  cards?: Card[];
  /** The moves that it was among. */
  legal: readonly string[];
  /** Absent until it has been judged. */
  judged?: ddz.ReviewedMove;
  /** What a sound move is called, where it is not one that was played in a game. */
  label?: string;
}

/** What a move promised, and if there clearly was a better one, which and why. */
export function Comparison({ move, cards, legal, judged, label = t("wasPlayed") }: Props): VNode {
  const mistake = judged?.mistake;
  return (
    <div class="comparison">
      {mistake ? <Grade grade={mistake.grade} /> : <span class="note">{label}</span>}
      <Move move={move} legal={legal} cards={cards} />
      {judged?.played ? (
        <Prospects advice={judged.played} isAsPeasant={leavesAuction(move, legal)} />
      ) : (
        <span class="note">{judged && t("forced")}</span>
      )}
      {mistake && (
        <>
          <span class="better">{t("better")}</span>
          <Move move={mistake.better.move} legal={legal} />
          <Prospects advice={mistake.better} isAsPeasant={leavesAuction(mistake.better.move, legal)} />
          <p class="reason">{reasonText(mistake, legal)}</p>
        </>
      )}
    </div>
  );
}
