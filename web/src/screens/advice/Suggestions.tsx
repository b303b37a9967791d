import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";

import { thinker } from "../../lib/engine";
import { useAnswer } from "../../lib/useAnswer";
import { Analysis } from "../../study/Analysis";
import { Move } from "../../study/Board";
import { t as study } from "../../study/texts";
import { faultText } from "../../study/words";
import { Prospects } from "../../table/Prospects";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { leavesAuction } from "../ddz/words";
import type * as Calls from "./calls";
import { nameOf, PERSON } from "./seats";
import { t } from "./texts";

const SHOWN = 3;

/** The person's best moves. A tap enters one. */
export function Suggestions({ saved, onChoose }: { saved: string; onChoose: (move: string) => void }): VNode {
  const { value, fault, isStale } = useAnswer(
    useCallback(() => thinker.calls<typeof Calls>("advice").analyse(saved), [saved]),
  );
  const [isOpen, setOpen] = useState(false);
  if (fault && !isStale) return <p class="prompt">{faultText(fault)}</p>;
  if (!value || isStale) {
    return (
      <p class="prompt">
        <span class="spinner" /> {study("thinking")}
      </p>
    );
  }
  const legal = value.moves.map(({ move }) => move);
  return (
    <div class="suggested">
      <ol class="suggestions" aria-label={t("suggestions")}>
        {value.moves.slice(0, SHOWN).map((advice) => (
          <li key={advice.move}>
            <button type="button" data-move={advice.move} onClick={() => onChoose(advice.move)}>
              <Move move={advice.move} legal={legal} />
              <Prospects advice={advice} isAsPeasant={leavesAuction(advice.move, legal)} />
            </button>
          </li>
        ))}
      </ol>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        {t("why")}
      </Button>
      {isOpen && (
        <Dialog title={t("everyMove")} onClose={() => setOpen(false)}>
          <Analysis
            analysis={value}
            seat={PERSON}
            nameOf={nameOf}
            action={{ label: t("choose"), run: onChoose }}
          />
        </Dialog>
      )}
    </div>
  );
}
