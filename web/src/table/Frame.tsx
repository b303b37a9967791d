import "./table.css";
import "./Portrait.css";

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { useKeys } from "../lib/keyboard";
import { settings } from "../lib/settings";
import { HomeLink, useTitle } from "../shell/Page";
import { SettingsFields } from "../shell/SettingsFields";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Scene, TableProps } from "./connection";
import { setMuted } from "./sound";
import { t } from "./texts";

interface Props<S extends Scene> extends TableProps<S> {
  /** The middle of the bar. */
  bar: ComponentChildren;
  /** The game's own part of the menu. */
  options: ComponentChildren;
  /** A line on the game's keys. */
  keys: string;
  /** Whether something on show keeps the viewer from undoing for now. */
  holdsUndo?: boolean;
  children: ComponentChildren;
}

/** The felt, the bar and the menu of a table. */
export function Frame<S extends Scene>(props: Props<S>): VNode {
  const { connection, bar, tools, options, menu, keys, holdsUndo, occasion, children } = props;
  const scene = connection.scene.value;
  const { sound } = settings.value;
  const [open, setOpen] = useState(false);
  useTitle(t(scene.game));
  // The arrows reach the hand from wherever the focus is.
  useKeys((key) => {
    if (/^arrow(left|right)$/.test(key) && !document.activeElement?.closest(".hand"))
      document.querySelector<HTMLElement>('.hand [tabindex="0"]')?.focus();
  });

  const canHandOver = scene.seat !== null && !isHandedOver(scene) && !connection.showHand && !occasion;
  function handOver(): void {
    setOpen(false);
    connection.send({ type: "auto", on: true });
  }

  return (
    <div class={`felt table ${scene.game}`}>
      <header class="table-bar">
        <HomeLink />
        <h1 class="unseen">{t(scene.game)}</h1>
        <div class="table-facts">{bar}</div>
        {tools}
        {scene.allows_undo && scene.seat !== null && (
          <IconButton
            icon="undo"
            shortcut="u"
            means={scene.undone_by === null ? undefined : scene.revision}
            label={t("undo")}
            disabled={!scene.can_undo || holdsUndo}
            onClick={() => connection.pending.value ?? connection.send({ type: "undo" })}
          />
        )}
        <IconButton
          icon={sound ? "sound" : "muted"}
          shortcut="m"
          means="sound"
          label={t(sound ? "mute" : "unmute")}
          onClick={() => setMuted(sound)}
        />
        <IconButton icon="menu" label={t("menu")} onClick={() => setOpen(true)} />
      </header>
      {children}
      {connection.company?.value.isCutOff && (
        <p class="notice cut-off" role="alert">
          <span class="spinner" />
          {t("cutOff")}
        </p>
      )}
      {open && (
        <Dialog title={t("menu")} onClose={() => setOpen(false)}>
          {canHandOver && <Button onClick={handOver}>{t("handOver")}</Button>}
          {options}
          <SettingsFields hasPace={!connection.company} />
          <p class="note keys">{keys}</p>
          {menu}
        </Dialog>
      )}
    </div>
  );
}

/** Whether a bot is playing for the viewer (托管). */
export function isHandedOver({ seats, seat }: Scene): boolean {
  return seat !== null && !!seats[seat - 1]?.bot;
}

export function TakeBackButton<S extends Scene>({ connection }: TableProps<S>): VNode {
  return <Button onClick={() => connection.send({ type: "auto", on: false })}>{t("takeBack")}</Button>;
}

/** Asks for the next deal, and says so while the others have yet to. */
export function NextButton<S extends Scene>(props: TableProps<S> & { label: string }): VNode | null {
  const { connection, occasion, label } = props;
  const { seat, has_next_deal } = connection.scene.value;
  const canGoOn = has_next_deal || connection.company?.value.isBetween;
  if (!canGoOn || occasion || (seat === null && !connection.showHand)) return null;
  const isReady = seat !== null && connection.company?.value.ready.includes(seat);
  return (
    <Button
      kind="primary"
      disabled={isReady}
      onClick={() => connection.pending.value ?? connection.send({ type: "next" })}
    >
      {isReady ? t("ready") : label}
    </Button>
  );
}
