import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { t as cards } from "../../cards/texts";
import { type Color, COLORS, ColorSign } from "../../cards/UnoCard";
import { t as shell } from "../../shell/texts";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Reflex, UnoScene } from "./calls";
import { t } from "./texts";
import { nameOf } from "./words";

const caught = (move: string): number => Number(move.split(" ")[1]);

export function ColorPicker({
  onPick,
  onCancel,
}: {
  onPick?: (color: Color) => void;
  onCancel?: () => void;
}): VNode {
  return (
    <>
      {COLORS.map((color) => (
        <button
          key={color}
          class="button color"
          type="button"
          data-color={color}
          aria-disabled={!onPick}
          onClick={() => onPick?.(color)}
        >
          <ColorSign color={color} />
          {cards(color)}
        </button>
      ))}
      {onCancel && <IconButton icon="close" label={shell("cancel")} onClick={onCancel} />}
    </>
  );
}

/** A button for each legal move of the seat on show that is not simply a card of its hand. */
export function OwnMoves({ scene, onMove }: { scene: UnoScene; onMove?: (move: string) => void }): VNode {
  const { legal, hand, drawn, penalty, top } = scene.view;
  const canPlay = hand.some((card) => legal.includes(card));
  const button = (move: string, label: string, isPrimary = false): VNode | false =>
    legal.includes(move) && (
      <Button
        key={move}
        kind={isPrimary ? "primary" : "plain"}
        disabled={!onMove}
        onClick={() => onMove?.(move)}
      >
        {label}
      </Button>
    );
  return (
    <>
      {button("challenge", t("challenge"))}
      {button("draw", penalty ? t("drawPenalty", { count: penalty }) : t("draw"), !canPlay)}
      {button("pass", t(scene.isOffered ? "decline" : drawn ? "keep" : "passed"))}
      {drawn && button(drawn, t("playDrawn"), true)}
      {scene.view.to_move !== scene.view.seat && button(top, t("jump"), true)}
      {legal
        .filter((move) => move.startsWith("catch"))
        .map((move) => button(move, t("catch", { name: nameOf(scene, caught(move)) }), true))}
      {button("uno", t("callUno"), true)}
    </>
  );
}

/** The moves that people can make without the device in their hands. Where several can, it asks who. */
export function Reflexes({
  scene,
  onReflex,
}: {
  scene: UnoScene;
  onReflex?: (reflex: Reflex) => void;
}): VNode {
  const [asking, setAsking] = useState<string>();
  const makersOf = (move?: string): Reflex[] => scene.reflexes.filter((reflex) => reflex.move === move);
  const moves = new Set(scene.reflexes.map(({ move }) => move));

  function label(move: string): string {
    if (move.startsWith("catch")) return t("catch", { name: nameOf(scene, caught(move)) });
    const [first, second] = makersOf(move);
    const name = first && !second ? nameOf(scene, first.seat) : undefined;
    if (move === "uno") return name ? t("callFor", { name }) : t("callUno");
    return name ? t("jumpFor", { name }) : t("jump");
  }

  function choose(reflex: Reflex): void {
    setAsking(undefined);
    onReflex?.(reflex);
  }

  return (
    <>
      {[...moves].map((move) => (
        <Button
          key={move}
          disabled={!onReflex}
          onClick={() => (makersOf(move).length > 1 ? setAsking(move) : choose(makersOf(move)[0]!))}
        >
          {label(move)}
        </Button>
      ))}
      {asking && (
        <Dialog title={t("who")} onClose={() => setAsking(undefined)}>
          <div class="buttons">
            {makersOf(asking).map((reflex) => (
              <Button key={reflex.seat} onClick={() => choose(reflex)}>
                {nameOf(scene, reflex.seat)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
