import type { Seat } from "games-sim";
import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";

import { download } from "../../lib/download";
import { quick } from "../../lib/engine";
import { percent } from "../../lib/i18n";
import { href } from "../../lib/router";
import { originOf } from "../../lib/Shelf";
import { useAnswer } from "../../lib/useAnswer";
import { report } from "../../shell/Unavailable";
import { Board } from "../../study/Board";
import { Comparison } from "../../study/Comparison";
import { useHistoryState } from "../../study/hooks";
import { Stepper } from "../../study/Stepper";
import { StudyPage } from "../../study/StudyPage";
import { t as study } from "../../study/texts";
import { noteAccuracy } from "../../table/results";
import { addTable } from "../../table/tables";
import { t as table } from "../../table/texts";
import { Button, IconButton } from "../../ui/Button";
import { Choice, Switch } from "../../ui/Fields";
import { Share } from "../../ui/Share";
import { collectMistakes } from "../mistakes/stored";
import type * as Calls from "./calls";
import { Candidates } from "./Candidates";
import { type Cast, castOf } from "./cast";
import { Graph } from "./Graph";
import { Moves } from "./Moves";
import { Standing } from "./Standing";
import { t } from "./texts";
import { Trial } from "./Trial";
import { type Judging, useJudging } from "./useJudging";

const calls = quick.calls<typeof Calls>("review");

/** In place of the number of moves after which others are being tried. */
const NO_TRIAL = -1;

export interface Props {
  replay: Calls.Replay;
  /** The stored table at which the deal was played, if it is from one. */
  tableId?: string;
  /** The cards that the person picked, if those are known. */
  picks?: unknown;
}

export function Review({ replay, tableId, picks }: Props): VNode {
  const { saved, person, moves, positions, chances } = replay;
  const [step, setStep] = useHistoryState<number>("step", 0);
  const [only, setOnly] = useHistoryState<number>("seat", 0);
  const [hides, setHides] = useHistoryState<boolean>("hides", false);
  const [showsAll, setShowsAll] = useHistoryState<boolean>("showsAll", false);
  const [after, setAfter] = useHistoryState<number>("after", NO_TRIAL);
  const [line, setLine] = useHistoryState<string>("line", "");
  const [isSitting, setSitting] = useState(false);
  const judging = useJudging(saved, moves.length);
  const { judged } = judging;

  const isOwn = tableId !== undefined && originOf(tableId) !== "link";
  const cast = castOf(replay, picks, isOwn);
  const accuracies = useConclusions(replay, judging, tableId);

  if (after !== NO_TRIAL)
    return <Trial {...{ saved, cast, after, line }} onLine={setLine} onLeave={() => setAfter(NO_TRIAL)} />;

  const position = positions[step] ?? positions[0]!;
  const [made, before] = [moves[step - 1], positions[step - 1]];
  const viewer = only || person;
  const isHidden = (seat: Seat): boolean => hides && seat !== viewer;
  // The better moves of a hidden seat would show its cards.
  const visible = Object.values(judged).filter(({ seat }) => !isHidden(seat));
  const mistakes = visible.flatMap((move) =>
    move.mistake && (!only || move.seat === only) ? move.number : [],
  );

  /** On a phone the list is below the board, which is out of sight by then. */
  function show(step: number): void {
    setStep(step);
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }

  function tryOut(after: number, line: string): void {
    setLine(line);
    setAfter(after);
    scrollTo(0, 0);
  }

  async function playOn(after: number, seat: Seat): Promise<void> {
    if (isSitting) return;
    setSitting(true);
    const { value, fault } = await calls.playOn(saved, after, seat);
    setSitting(false);
    report(fault);
    if (value) location.assign(addTable("ddz", value, "trial", [saved, after, seat].join()));
  }

  const places = cast.placesIn(position);
  return (
    <StudyPage
      screen="review"
      title={t("title")}
      tools={
        <>
          <IconButton icon="download" label={table("export")} onClick={() => download("ddz.json", saved)} />
          <Share note={t("shareNote")} screen="review" text={saved} />
        </>
      }
    >
      <div class="pane">
        <Board
          places={places.map((place) =>
            isHidden(place.seat) ? { ...place, hand: place.hand.length } : place,
          )}
        />
      </div>
      <div class="pane">
        <div class="panel timeline">
          {judging.progress < 1 && <progress aria-label={t("judging")} value={judging.progress} />}
          {!hides && chances.some((chance) => chance !== null) && (
            <Graph chances={chances} marked={mistakes} step={step} onStep={setStep} />
          )}
          <Stepper label={t("move")} value={step} max={moves.length} onChange={setStep} />
          <div class="even">
            <Button
              disabled={!mistakes.length}
              onClick={() => setStep(mistakes.find((number) => number > step) ?? mistakes[0]!)}
            >
              {t("nextMistake")}
            </Button>
            <Button onClick={() => tryOut(Math.max(step - 1, 0), "")}>{t("trial")}</Button>
            <Button disabled={!made} onClick={() => void playOn(step - 1, made!.seat)}>
              {t("retry")}
            </Button>
            <Button kind="primary" disabled={!position.to_move} onClick={() => void playOn(step, viewer)}>
              {t("playOn")}
            </Button>
          </div>
          <div class="comment" aria-live="polite">
            <Standing position={position} chance={hides ? null : chances[step]}>
              {made ? t("moveBy", { number: step, name: cast.nameOf(made.seat) }) : t("start")}
            </Standing>
            {made && before ? (
              <Comparison
                move={made.move}
                cards={cast.cardsOf[step - 1]}
                legal={before.legal}
                judged={isHidden(made.seat) ? undefined : judged[step]}
              />
            ) : (
              <p class="note">{t("startNote")}</p>
            )}
          </div>
        </div>
        {made && !isHidden(made.seat) && (
          <details
            class="panel choices"
            open={showsAll}
            onToggle={(event) => setShowsAll(event.currentTarget.open)}
          >
            <summary>{t("choices", { name: cast.nameOf(made.seat) })}</summary>
            {showsAll && (
              <Candidates
                saved={saved}
                after={step - 1}
                line=""
                seat={made.seat}
                nameOf={cast.nameOf}
                played={made.move}
                judged={judged[step]?.played}
                onTry={(move) => tryOut(step - 1, `/${move}`)}
              />
            )}
          </details>
        )}
        <div class="panel tabs">
          <Choice
            label={t("whose")}
            options={[[0, t("all")], ...places.map(({ seat, name }): [number, string] => [seat, name])]}
            value={only}
            onChange={setOnly}
          />
          {accuracies && <Accuracies accuracies={accuracies} cast={cast} />}
          <Progress judging={judging} mistakes={mistakes.length} />
          <Moves
            replay={replay}
            cast={cast}
            judged={Object.fromEntries(visible.map((move) => [move.number, move]))}
            only={only}
            step={step}
            onStep={show}
          />
          <Switch label={t("hide", { name: cast.nameOf(viewer) })} value={hides} onChange={setHides} />
        </div>
        {accuracies && isOwn && (
          <Button kind="quiet" href={href("mistakes")}>
            {t("practise")}
          </Button>
        )}
      </div>
    </StudyPage>
  );
}

/**
 * Each seat's accuracy, once every move has been judged in full. If the deal was played at one of the
 * person's own tables, their accuracy then goes into their record, and their mistakes into the book.
 */
function useConclusions(
  replay: Calls.Replay,
  judging: Judging,
  tableId?: string,
): (number | null)[] | undefined {
  const { saved, person, scene } = replay;
  const judged = judging.progress === 1 ? judging.judged : undefined;
  const { value } = useAnswer<(number | null)[] | null>(
    useCallback(async () => {
      const seats = scene.seats.map((_, index) => index + 1);
      return judged ? calls.accuracies(Object.values(judged), seats) : { value: null };
    }, [judged, scene]),
  );
  useEffect(() => {
    if (!value || !judged || tableId === undefined || originOf(tableId)) return;
    collectMistakes(
      saved,
      Object.values(judged).filter(({ seat }) => seat === person),
    );
    const accuracy = value[person - 1];
    if (typeof accuracy === "number") void noteAccuracy(tableId, scene.deal, accuracy);
  }, [value, judged, tableId, saved, person, scene]);
  return value ?? undefined;
}

function Accuracies({ accuracies, cast }: { accuracies: (number | null)[]; cast: Cast }): VNode {
  return (
    <div class="accuracies" role="group" aria-label={t("accuracy")}>
      <span class="note">{t("accuracy")}</span>
      {accuracies.map((chance, index) => (
        <b key={index}>
          <span class="unseen">{cast.nameOf(index + 1)} </span>
          {chance === null ? "–" : percent(chance)}
        </b>
      ))}
    </div>
  );
}

function Progress({ judging, mistakes }: { judging: Judging; mistakes: number }): VNode {
  const { progress, isRough, isStopped, setStopped } = judging;
  if (progress === 1) return <p class="judging note">{t("judged", { count: mistakes })}</p>;
  return (
    <div class="judging">
      <span class="note">{t(isStopped ? "stopped" : isRough ? "judging" : "refining")}</span>
      <Button kind="quiet" onClick={() => setStopped(!isStopped)}>
        {isStopped ? t("resume") : study("stop")}
      </Button>
    </div>
  );
}
