/** `#/daily` deals today's cards, unless it has done so, and `#/daily/DATE` is one day's table. */

import type { ddz } from "games-sim";
import type { VNode } from "preact";
import { useCallback, useEffect } from "preact/hooks";

import { quick, thinker } from "../../lib/engine";
import { signed } from "../../lib/i18n";
import type { Result } from "../../lib/result";
import { href, redirect } from "../../lib/router";
import { useAnswer } from "../../lib/useAnswer";
import type { Screen } from "../../shell/screens";
import { t as shell } from "../../shell/texts";
import { Unavailable } from "../../shell/Unavailable";
import { LocalTable } from "../../table/LocalTable";
import { Button } from "../../ui/Button";
import { DdzTable } from "../ddz/Table";
import { t as review } from "../review/texts";
import type * as Calls from "./calls";
import { dailyTables, masterScores, today } from "./stored";
import { t } from "./texts";

async function dealToday(): Promise<Result<string>> {
  const day = today();
  const { value, fault } = await quick.calls<typeof Calls>("daily").deal(day);
  if (fault) return { fault };
  if (dailyTables.read(day).fault?.type === "missing") dailyTables.add({ game: "ddz", ...value }, day);
  return { value: day };
}

function Today(): VNode {
  const { value: day, fault } = useAnswer(dealToday);
  useEffect(() => void (day && redirect(href("daily", day))), [day]);
  return <Unavailable fault={fault} />;
}

async function masterScoreOn(day: string): Promise<Result<number>> {
  const known = masterScores.read(day).value;
  if (known) return { value: known.points };
  const played = await thinker.calls<typeof Calls>("daily").masterScore(day);
  if (!played.fault) masterScores.write(day, { points: played.value });
  return played;
}

function MasterScore({ day }: { day: string }): VNode {
  const { value, fault } = useAnswer(useCallback(() => masterScoreOn(day), [day]));
  return (
    <b role="status">
      {value !== undefined
        ? t("master", { points: signed(value) })
        : fault
          ? shell("engineMissing")
          : t("masterPlaying")}
    </b>
  );
}

function Day({ day }: { day: string }): VNode {
  return (
    <LocalTable<ddz.Scene>
      Table={DdzTable}
      game="ddz"
      shelf={dailyTables}
      id={day}
      allowsAdvice={false}
      additions={() => ({
        occasion: t("title"),
        postscript: <MasterScore day={day} />,
        afterDeal: <Button href={href("review", "daily", day)}>{review("title")}</Button>,
      })}
    />
  );
}

export const screen: Screen = { View: ({ args: [day] }) => (day ? <Day day={day} /> : <Today />) };
