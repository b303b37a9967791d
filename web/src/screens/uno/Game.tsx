import type { Seat, uno } from "games-sim";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { colorOf } from "../../cards/UnoCard";
import { useFocusOn, useKeys } from "../../lib/keyboard";
import type { Connection } from "../../table/connection";
import { isHandedOver, TakeBackButton } from "../../table/Frame";
import { HintLine } from "../../table/HintLine";
import { firstPerson, isAsked } from "../../table/hooks";
import { nameOf, wordsAt } from "../../table/names";
import { t as table } from "../../table/texts";
import { useHints } from "../../table/useHints";
import { Button } from "../../ui/Button";
import { CallButton, ColorPicker, moveLabel, OwnMoves, Reflexes } from "./Actions";
import { Centre } from "./Centre";
import { Player, Rivals } from "./Rivals";
import { withCardSent } from "./sent";
import { t } from "./texts";
import { UnoHand } from "./UnoHand";

type Stage = uno.View["phase"] | "cover" | "looking" | "handed-over" | "waiting" | "forced";

/** At a shared device the stage is "cover" until a person takes it, and "looking" while they see what they drew. */
function stageOf(scene: uno.Scene, isShared: boolean): Stage {
  if (isHandedOver(scene)) return "handed-over";
  if (isAsked(scene)) return scene.must_pass ? "forced" : scene.view.phase;
  if (isShared && scene.seat !== null) return "looking";
  return isShared && scene.awaited.type === "person" ? "cover" : "waiting";
}

/** The seat at the foot of the table. At a shared device, that is whoever has it or is asked to take it. */
function useFoot(scene: uno.Scene, stage: Stage): Seat {
  const foot = useRef(firstPerson(scene));
  foot.current = scene.seat ?? (stage === "cover" ? scene.view.to_move : null) ?? foot.current;
  return foot.current;
}

/** A game under way. */
export function Game({ connection }: { connection: Connection<uno.Scene> }): VNode {
  const { showHand } = connection;
  const [pending, refusal, company] = [
    connection.pending.value,
    connection.refusal.value,
    connection.company?.value,
  ];
  const scene = withCardSent(connection.scene.value, pending);
  const { view, seat, revision } = scene;
  const words = wordsAt(scene, !!showHand).uno;
  const hints = useHints(connection, []);
  const advised = pending ? undefined : hints.hint?.suggestion.move;

  // A wild is played with its colour in one move, so until then it can be put back.
  const [chosen, setChosen] = useState<uno.Card>();
  const wild = chosen && isAsked(scene) && view.legal.includes(chosen) ? chosen : undefined;
  if (chosen && !wild) setChosen(undefined);
  const stage = wild ? "color" : scene !== connection.scene.value ? "waiting" : stageOf(scene, !!showHand);
  const foot = useFoot(scene, stage);
  const isJumping = useRef(false);

  function move(text: string): void {
    if (connection.pending.value || seat === null) return;
    const card = view.hand.find((card) => card === text);
    const needsColor = card && !colorOf(card) && view.legal.includes(card);
    setChosen(needsColor ? card : undefined);
    connection.refusal.value = undefined;
    isJumping.current = !!card && !isAsked(scene) && scene.rules.house.includes("jump-in");
    if (!needsColor) connection.send({ type: "play", move: text, revision });
  }
  /** A reflex races the other seats, so it never waits for the answer to an earlier order. */
  function react(reflex: uno.Reflex): void {
    isJumping.current = reflex.type === "jump";
    connection.send({ type: "play", move: reflex.move }, reflex.seat);
  }

  useFocusOn(
    stage,
    ".cover .button",
    ".actions .color",
    ".swap",
    stage === "turn" || stage === "penalty" ? ".hand [data-playable]" : ".actions .primary",
    ".actions .primary",
    '.hand [tabindex="0"]',
  );
  useKeys((key) => key === "escape" && setChosen(undefined));

  const reflexes = [...scene.reflexes, ...(showHand && stage !== "looking" ? scene.others_reflexes : [])];
  // The call button is the viewer's own. While the hands are covered, it is for whoever has to call.
  const calls = reflexes.filter(
    (reflex) => reflex.type === "call" && (seat === null || reflex.seat === seat),
  );
  const isInDanger = (call: uno.Reflex): boolean =>
    reflexes.some((reflex) => reflex.type === "catch" && reflex.caught === call.seat);
  const call = calls.find(isInDanger) ?? calls[0];
  // With two cards a call is allowed, but there is nothing to call for unless one of them can be played.
  const isStuck =
    isAsked(scene) && view.hand.length > 1 && !view.hand.some((card) => view.legal.includes(card));
  const hasCallButton = scene.rules.house.includes("call-uno") && (seat !== null || !!showHand);

  const prompts: Partial<Record<Stage, string>> = {
    color: t(wild === "W4" && view.would_bluff ? "bluff" : "nameColor"),
    swap: t("chooseSwap"),
  };
  const isChoosing = ["turn", "drawn", "penalty", "swap"].includes(stage);
  return (
    <main data-busy={!!pending || undefined} data-stage={stage} data-calling={hasCallButton || undefined}>
      <Rivals scene={scene} foot={foot} company={company} onMove={move} />
      <Centre scene={scene} onDraw={isChoosing ? () => move("draw") : undefined} />
      <div class="messages">
        {refusal ? (
          <p class="notice" role="alert">
            {words.refusal(refusal as uno.Refusal, { jumping: isJumping.current })}
          </p>
        ) : hints.hint && advised && !wild ? (
          <HintLine hint={hints.hint} label={moveLabel(scene, advised)} />
        ) : (
          prompts[stage] && <p class="notice">{prompts[stage]}</p>
        )}
        <div class="told" role="log">
          {latestLines(scene, words.remark.bind(words)).map((line, index) => (
            <p key={`${index}${line}`}>{line}</p>
          ))}
          <p class="unseen">{isAsked(scene) && table("yourTurn")}</p>
        </div>
      </div>
      <div class="actions">
        {stage === "handed-over" ? (
          <TakeBackButton connection={connection} />
        ) : stage === "looking" ? (
          <Button kind="primary" onClick={() => showHand?.(null)}>
            {t("putAway")}
          </Button>
        ) : stage === "color" ? (
          <ColorPicker
            advised={advised?.split(":").pop()}
            onPick={(color) => move(wild ? `${wild}:${color}` : color)}
            onCancel={wild && (() => setChosen(undefined))}
          />
        ) : (
          <>
            {isChoosing && connection.advise && (
              <Button key="hint" shortcut="h" working={hints.isThinking} onClick={() => void hints.next()}>
                {table("hint")}
              </Button>
            )}
            <OwnMoves scene={scene} advised={advised} onMove={move} />
            <Reflexes
              scene={scene}
              reflexes={reflexes.filter((reflex) => reflex !== call)}
              onReflex={react}
            />
          </>
        )}
      </div>
      <div class="held">
        {seat !== null ? (
          <UnoHand
            key={`${seat} ${scene.deal} ${scene.game_number}`}
            scene={scene}
            raised={wild ?? advised?.split(":")[0]}
            onPlay={move}
          />
        ) : (
          showHand && (
            <div class="cover" data-means={foot}>
              <h2>{stage === "cover" ? t("passTo", { name: nameOf(scene, foot) }) : t("covered")}</h2>
              {stage === "cover" && (
                <Button kind="primary" onClick={() => showHand(foot)}>
                  {t("reveal")}
                </Button>
              )}
            </div>
          )
        )}
      </div>
      <div class="self">
        <Player scene={scene} seat={foot} company={company} />
      </div>
      {hasCallButton && (
        <CallButton
          isDue={!!call && !isStuck}
          onCall={() => react(call ?? { type: "call", move: "uno", seat: foot })}
        />
      )}
    </main>
  );
}

/** The last two things that happened in this game. A challenge stays beside the draw that it led to. */
function latestLines({ remarks }: uno.Scene, sentence: (remark: uno.Remark) => string | null): string[] {
  const start = remarks.map(({ type }) => type).lastIndexOf("turn-up");
  const worthTelling = remarks.slice(Math.max(start, 0)).filter((remark, index, all) => {
    const before = all[index - 1];
    const followsDraw = before?.type === "draws" && "seat" in remark && before.seat === remark.seat;
    return !(followsDraw && (remark.type === "skip" || remark.type === "pass"));
  });
  // The hand shows what a penalty brought, and a list of those cards would not fit.
  const lines = worthTelling.map((remark) =>
    sentence(remark.type === "draws" && remark.count > 1 ? { ...remark, cards: [] } : remark),
  );
  return lines.filter((line) => line !== null).slice(-2);
}
