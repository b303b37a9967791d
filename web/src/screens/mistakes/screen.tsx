/** `#/mistakes` sets the person's own mistakes again, with the other hands hidden. */

import "./mistakes.css";

import type { ddz } from "games-sim";
import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";

import { Counter } from "../../cards/Counter";
import { type Card, compact, sorted, withSuits } from "../../cards/deck";
import { Hand, toggled } from "../../cards/Hand";
import { cardsName } from "../../cards/texts";
import { quick, thinker } from "../../lib/engine";
import type { Fault } from "../../lib/result";
import { href } from "../../lib/router";
import { useAnswer } from "../../lib/useAnswer";
import { Page } from "../../shell/Page";
import type { Screen } from "../../shell/screens";
import { Unavailable } from "../../shell/Unavailable";
import { placeIn, Row } from "../../study/Board";
import { Comparison } from "../../study/Comparison";
import { MoveButtons } from "../../study/MoveButtons";
import { Complaint, StudyPage } from "../../study/StudyPage";
import { t as study } from "../../study/texts";
import { faultText, nameFrom } from "../../study/words";
import { Button, IconButton } from "../../ui/Button";
import type * as Calls from "./calls";
import { type Problem, problems, solvedCount, unsolved } from "./stored";
import { t } from "./texts";

function Book(): VNode {
  // The problem on show stays until Next, though answering it changes the order.
  const [round, setRound] = useState(() => ({ count: 0, first: unsolved()[0] }));
  const { count, first } = round;
  const next = (): void => setRound({ count: count + 1, first: unsolved()[0] });
  if (first?.value) return <Exercise key={count} id={first.id} problem={first.value} onNext={next} />;
  return (
    <Page title={t("title")}>
      <div class="panel">
        {solvedCount() > 0 && <h2>{t("solved", { count: solvedCount() })}</h2>}
        <p>{t("empty")}</p>
        <Button kind="primary" href={href("review")}>
          {t("review")}
        </Button>
      </div>
    </Page>
  );
}

function Exercise({ id, problem, onNext }: { id: string; problem: Problem; onNext: () => void }): VNode {
  const { value: view, fault: unread } = useAnswer(
    useCallback(() => quick.calls<typeof Calls>("mistakes").look(problem), [problem]),
  );
  const [picked, setPicked] = useState<Card[]>([]);
  const [outcome, setOutcome] = useState<{ value?: ddz.ReviewedMove; fault?: Fault } | "judging">({});

  function skip(): void {
    problems.remove(id);
    onNext();
  }

  // One that cannot be opened goes to the back of the queue, so that it holds up no other.
  useEffect(() => unread && problems.write(id, problem), [unread, id, problem]);
  if (!view) return <Unavailable fault={unread} storedAs={problems.keyOf(id)} />;
  const { value: judged, fault } = outcome === "judging" ? {} : outcome;
  const hand = sorted(withSuits(view.hand));

  async function answer(move: string): Promise<void> {
    if (outcome === "judging" || judged) return;
    setOutcome("judging");
    if (move === "pass") setPicked([]);
    const result = await thinker.calls<typeof Calls>("mistakes").answer(problem, move);
    setOutcome(result);
    // Writing a problem puts it at the back of the queue.
    if (result.value?.mistake) problems.write(id, problem);
    else if (result.value) problems.write(id, { ...problem, saved: "" });
  }

  const left = unsolved().length;
  const seats = view.hand_sizes.length;
  const fromNext = view.hand_sizes.map((_, index) => ((view.seat + index) % seats) + 1);
  return (
    <StudyPage
      screen="mistakes"
      back={href()}
      title={t("title")}
      busy={outcome === "judging"}
      tools={<IconButton icon="trash" means={id} label={t("remove")} onClick={skip} />}
    >
      <div class="pane">
        <div class="board">
          <Counter unseen={view.unseen} />
          {fromNext.map((seat) => (
            <Row key={seat} place={placeIn(view, seat, nameFrom(view.seat, seat, seats))}>
              <Hand
                cards={hand}
                picked={picked}
                onEnter={() => void answer(compact(picked))}
                onTouch={(cards) => judged ?? setPicked(toggled(picked, cards))}
              />
            </Row>
          ))}
        </div>
      </div>
      <div class="pane">
        <div class="panel" role="status">
          <h2>{t(!judged ? "task" : judged.mistake ? "wrong" : "right")}</h2>
          {judged && (
            <Comparison
              move={judged.move}
              cards={picked}
              legal={view.legal}
              judged={judged}
              label={t("answer")}
            />
          )}
          {outcome === "judging" && <p class="note">{study("thinking")}</p>}
          {fault && <Complaint>{faultText(fault)}</Complaint>}
        </div>
        {judged ? (
          <Button kind="primary" onClick={onNext}>
            {t(left ? "next" : "done")}
          </Button>
        ) : (
          <MoveButtons legal={view.legal} picked={picked} turn={id} onMove={(move) => void answer(move)} />
        )}
        <p class="note">
          {[
            view.landlord_cards && t("taken", { cards: cardsName(view.landlord_cards) }),
            left && t("waiting", { count: left }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
    </StudyPage>
  );
}

export const screen: Screen = { View: Book };
