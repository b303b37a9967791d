import "./uno.css";
import "./Rivals.css";
import "./Centre.css";
import "./UnoHand.css";
import "./Standings.css";
import "./shapes.css";

import type { uno } from "games-sim";
import type { VNode } from "preact";

import type { TableProps } from "../../table/connection";
import { Frame, isHandedOver, NextButton, TakeBackButton } from "../../table/Frame";
import { FiguresSwitch } from "../../table/HintLine";
import { useNotes } from "../../table/hooks";
import { Button } from "../../ui/Button";
import { Game } from "./Game";
import { Standings } from "./Standings";
import { t } from "./texts";
import { useEffects } from "./useEffects";

/** The ending to show, if any. A match deals on by itself, so the notes say which game's was last dismissed. */
export function endingToShow({ result, awaited }: uno.Scene, notes: unknown): uno.Ending | null {
  return awaited.type === "over" || result?.game_number !== notes ? result : null;
}

export function UnoTable(props: TableProps<uno.Scene>): VNode {
  const { connection } = props;
  const scene = connection.scene.value;
  const { target } = scene.view;
  const notes = useNotes(connection);
  const moment = useEffects(connection);

  // A server holds the next game of a match until everyone has seen the result.
  const company = connection.company?.value;
  const ending = company ? (company.isBetween ? scene.result : null) : endingToShow(scene, notes.value);

  function dismiss(): void {
    notes.value = ending?.game_number;
    connection.showHand?.(null);
  }

  const number = ending?.game_number ?? scene.game_number;
  return (
    <Frame
      {...props}
      keys={t("keys")}
      holdsUndo={ending !== null}
      bar={target === null ? t("deal", { number: scene.deal }) : t("gameOf", { number, target })}
      options={
        <>
          <HouseRules house={scene.rules.house} />
          {connection.advise && <FiguresSwitch />}
        </>
      }
    >
      {ending ? (
        <Standings scene={scene} ending={ending} company={company}>
          {scene.awaited.type === "over" ? (
            <>
              {isHandedOver(scene) ? <TakeBackButton connection={connection} /> : props.afterDeal}
              <NextButton {...props} label={t(target === null ? "again" : "newMatch")} />
            </>
          ) : company ? (
            <NextButton {...props} label={t("nextGame")} />
          ) : (
            <Button kind="primary" onClick={dismiss}>
              {t("nextGame")}
            </Button>
          )}
        </Standings>
      ) : (
        <Game connection={connection} />
      )}
      {moment}
    </Frame>
  );
}

function HouseRules({ house }: { house: readonly uno.HouseRule[] }): VNode {
  if (!house.length) return <p class="note">{t("official")}</p>;
  return (
    <ul>
      {house.map((rule) => (
        <li key={rule}>
          <b>{t(rule)}</b> <span class="note">{t(`${rule}Note`)}</span>
        </li>
      ))}
    </ul>
  );
}
