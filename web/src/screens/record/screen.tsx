/** `#/record` adds up the person's finished deals. */

import "./record.css";

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { language, signed } from "../../lib/i18n";
import { href } from "../../lib/router";
import { Page } from "../../shell/Page";
import type { Screen } from "../../shell/screens";
import { report } from "../../shell/Unavailable";
import { resultsIn, updateResults } from "../../table/results";
import { tables } from "../../table/tables";
import { t as table } from "../../table/texts";
import { Button } from "../../ui/Button";
import { type Entry, RecordList } from "../../ui/RecordList";
import { dailyTables, masterScores, scoreOn } from "../daily/stored";
import { t as daily } from "../daily/texts";
import { Accuracy } from "./Accuracy";
import { t } from "./texts";
import { Totals } from "./Totals";

/** A table that was played before results were kept is counted now. One that cannot be read has none. */
async function countEveryTable(): Promise<void> {
  for (const { id } of tables.own()) {
    const fault = await updateResults(id);
    if (fault?.type === "engineMissing") return report(fault);
  }
}

function dailyEntries(): Entry[] {
  const days = dailyTables.own().map(({ id }) => id);
  return days
    .sort()
    .reverse()
    .flatMap((day) => {
      const [points, master] = [scoreOn(day), masterScores.read(day).value];
      if (!points) return [];
      return {
        address: href("daily", day),
        title: new Date(`${day}T00:00`).toLocaleDateString(language.value, { dateStyle: "long" }),
        note: master && daily("masterShort", { points: signed(master.points) }),
        figure: table("points", { points: signed(points) }),
      };
    });
}

function View(): VNode {
  const [isCounting, setCounting] = useState(true);
  useEffect(() => void countEveryTable().then(() => setCounting(false)), []);
  const [ddz, uno] = [resultsIn("ddz"), resultsIn("uno")];
  return (
    <Page title={t("title")}>
      {ddz.length > 0 && <Totals title={table("ddz")} deals={ddz} />}
      {ddz.length > 0 && <Accuracy accuracies={ddz.flatMap(({ accuracy }) => accuracy ?? [])} />}
      {uno.length > 0 && <Totals title={table("uno")} deals={uno} />}
      {ddz.length + uno.length === 0 && (
        <div class="panel">
          <p>{t("none")}</p>
          <Button kind="primary" working={isCounting} href={href("ddz")}>
            {table("play")}
          </Button>
        </div>
      )}
      <RecordList title={daily("title")} entries={dailyEntries()} />
      <p class="note record-note" aria-busy={isCounting}>
        {t("kept")}
      </p>
    </Page>
  );
}

export const screen: Screen = { View };
