import "./ddz.css";
import "./Result.css";
import "./Seat.css";
import "./Deed.css";
import "./shapes.css";

import type { ddz } from "games-sim";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";

import { Counter } from "../../cards/Counter";
import { compact, RANKS } from "../../cards/deck";
import { Hand } from "../../cards/Hand";
import { PlayingCard } from "../../cards/PlayingCard";
import { t as cards } from "../../cards/texts";
import { useFocusOn, useKeys } from "../../lib/keyboard";
import { settings } from "../../lib/settings";
import type { TableProps } from "../../table/connection";
import { Frame, isHandedOver, NextButton, TakeBackButton } from "../../table/Frame";
import { FiguresSwitch, HintLine } from "../../table/HintLine";
import { isAsked, useNotes } from "../../table/hooks";
import { wordsAt } from "../../table/names";
import { t as table } from "../../table/texts";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Fields";
import { Result, Stake } from "./Result";
import { Deed, Seat, type Sent } from "./Seat";
import { picksBefore, suitsOfDeal } from "./suits";
import { t } from "./texts";
import { useEffects } from "./useEffects";
import { usePicking } from "./usePicking";
import { bidLabel, leavesAuction } from "./words";

type Stage = "result" | "handed-over" | "waiting" | "forced" | "bidding" | "playing";

function stageOf(scene: ddz.Scene): Stage {
  if (scene.result) return "result";
  if (isHandedOver(scene)) return "handed-over";
  if (!isAsked(scene)) return "waiting";
  if (scene.view.phase !== "playing") return "bidding";
  return scene.must_pass ? "forced" : "playing";
}

const IN_HAND = '.hand [tabindex="0"]';

export function DdzTable(props: TableProps<ddz.Scene>): VNode {
  const { connection } = props;
  const scene = connection.scene.value;
  const [pending, refusal, company] = [
    connection.pending.value,
    connection.refusal.value,
    connection.company?.value,
  ];
  const { view, remarks, told, revision } = scene;
  const { legal } = view;
  const words = wordsAt(scene).ddz;
  const notes = useNotes(connection);
  const picks = notes.value;
  const suits = useMemo(() => suitsOfDeal(scene, picks), [scene, picks]);
  const picking = usePicking(connection, suits.hand);
  const { picked, hint } = picking;
  const moment = useEffects(scene);

  const label = (move: string): string => (view.phase === "playing" ? t("pass") : bidLabel(move, legal));
  const move = pending?.type === "play" && pending.revision === revision ? pending.move : "";
  const isPlay = view.phase === "playing" && move !== "pass";
  const laying = picksBefore(picks, Infinity)[told] ?? [];
  const sent: Sent | undefined = !legal.includes(move) ? undefined : isPlay ? laying : label(move);
  const stage = sent ? "waiting" : stageOf(scene);

  function say(move: string, cards?: string[]): void {
    if (connection.pending.value) return;
    connection.send({ type: "play", move, revision });
    if (view.phase === "playing") {
      notes.value = { ...picksBefore(picks, told), ...(cards && { [told]: cards }) };
      if (!cards) picking.clear();
    }
  }
  function play(): void {
    if (stage === "playing" && picked.length) say(compact(picked), picked);
  }

  useFocusOn(stage, stage === "playing" ? IN_HAND : ".actions .primary", IN_HAND);
  useKeys((key) => {
    const rank = key === "0" || key === "1" ? "T" : key.toUpperCase();
    if (RANKS.includes(rank)) {
      picking.pickRank(rank);
      document.querySelector<HTMLElement>(IN_HAND)?.focus();
    }
    if (key === "backspace" || key === "escape") picking.clear();
  });

  const advised = hint?.suggestion.move;
  const passButton = legal.includes("pass") && (
    <Button key="pass" shortcut="p" advised={advised === "pass"} onClick={() => say("pass")}>
      {stage === "forced" ? t("cannotBeat") : label("pass")}
    </Button>
  );
  const hintButton = (
    <Button key="hint" shortcut="h" working={picking.isThinking} onClick={() => void picking.nextHint()}>
      {table("hint")}
    </Button>
  );
  const actions: Record<Stage, () => ComponentChildren> = {
    waiting: () => null,
    "handed-over": () => <TakeBackButton connection={connection} />,
    forced: () => passButton,
    bidding: () => [
      passButton,
      connection.advise && hintButton,
      ...legal
        .filter((move) => move !== "pass")
        .map((move) => (
          <Button key={move} kind="primary" advised={advised === move} onClick={() => say(move)}>
            {label(move)}
          </Button>
        )),
    ],
    playing: () => [
      passButton,
      hintButton,
      <Button key="play" kind="primary" disabled={!picked.length} onClick={play}>
        {t("play")}
      </Button>,
    ],
    result: () => (
      <>
        {isHandedOver(scene) ? <TakeBackButton connection={connection} /> : props.afterDeal}
        <NextButton {...props} label={t("nextDeal")} />
      </>
    ),
  };

  const allowsCounter = company?.allowsCounter ?? true;
  const { counter } = settings.value;
  const seats = scene.seats.map((_, index) => index + 1);
  const last = remarks.at(-1);
  const kitty = (isTiny: boolean): VNode[] =>
    [0, 1, 2].map((index) => <PlayingCard key={index} card={suits.landlordCards[index]} isTiny={isTiny} />);
  return (
    <Frame
      {...props}
      keys={t("keys")}
      bar={
        <>
          <span
            class="kitty"
            role="img"
            aria-label={`${t("landlordCards")} ${words.cards(view.landlord_cards)}`}
          >
            {kitty(true)}
          </span>
          <Stake scene={scene} title={props.occasion ?? t("deal", { number: scene.deal })} />
        </>
      }
      options={
        <>
          {allowsCounter && (
            <Switch
              label={cards("counter")}
              note={t("counterNote")}
              value={counter}
              onChange={(counter) => settings.change({ counter })}
            />
          )}
          {connection.advise && <FiguresSwitch />}
        </>
      }
    >
      {/* A tap on the bare felt puts the picked cards back. */}
      <main
        data-busy={!!pending || undefined}
        data-stage={stage}
        onClick={(event) => event.target === event.currentTarget && picking.clear()}
      >
        {allowsCounter && counter && !scene.result && <Counter unseen={view.unseen} />}
        {seats.map((seat) => (
          <Seat key={seat} scene={scene} seat={seat} company={company} />
        ))}
        {view.phase !== "playing" && view.phase !== "over" && <div class="kitty on-felt">{kitty(false)}</div>}
        {seats.map((seat) => (
          <Deed key={seat} scene={scene} seat={seat} suits={suits} sent={sent} />
        ))}
        <div class="middle">
          {scene.result && <Result scene={scene}>{props.postscript}</Result>}
          {last?.type === "no-landlord" && <p class="notice">{words.remark(last)}</p>}
          {refusal ? (
            <p class="notice" role="alert">
              {words.refusal(refusal as ddz.Refusal)}
            </p>
          ) : (
            hint &&
            !sent && (
              <HintLine
                hint={hint}
                label={stage === "bidding" || advised === "pass" ? label(advised!) : undefined}
                isAsPeasant={leavesAuction(advised!, legal)}
              />
            )
          )}
        </div>
        <div class="actions">{actions[stage]()}</div>
        <Hand
          key={scene.deal}
          cards={Array.isArray(sent) ? suits.hand.filter((card) => !sent.includes(card)) : suits.hand}
          picked={picked}
          isBeingDealt={view.phase === "bidding"}
          onEnter={play}
          onTouch={picking.touch}
        />
        <p class="unseen" role="log">
          {last && `${words.remark(last)}. `}
          {isAsked(scene) && table("yourTurn")}
        </p>
      </main>
      {moment}
    </Frame>
  );
}
