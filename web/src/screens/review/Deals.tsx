import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { quick } from "../../lib/engine";
import { dateAndTime, signed } from "../../lib/i18n";
import { linkTo } from "../../lib/link";
import { href } from "../../lib/router";
import { Page } from "../../shell/Page";
import { t as shell } from "../../shell/texts";
import { FileButton } from "../../study/FileButton";
import { useAnswer } from "../../study/hooks";
import { type Entry, EntryList, unreadBy } from "../../study/records";
import { Complaint } from "../../study/StudyPage";
import { t as study } from "../../study/texts";
import { report } from "../../study/words";
import { allTables } from "../../table/tables";
import { t as table } from "../../table/texts";
import { Button } from "../../ui/Button";
import { t as game } from "../ddz/texts";
import type * as Calls from "./calls";
import { t } from "./texts";

const calls = quick.calls<typeof Calls>("review");

const MAX_BYTES = 5e6;

type Listed = Calls.Finished & { address: string; updated?: number };
type FileFault = "tooLarge" | "notSaved" | "newer" | "unfinished";

async function storedDeals(): Promise<Listed[]> {
  const lists = allTables().map(async ({ id, table }) => {
    if (typeof table === "string" || table.game !== "ddz") return [];
    const found = await calls.deals(table.saved);
    const listed = (deal: Calls.Finished): Listed => ({
      ...deal,
      address: href("review", id, String(deal.number)),
      updated: table.updated,
    });
    return "value" in found ? found.value.map(listed) : [];
  });
  return (await Promise.all(lists)).flat();
}

async function dealsIn(file: File): Promise<Listed[] | FileFault> {
  if (file.size > MAX_BYTES) return "tooLarge";
  const found = await calls.deals(new Uint8Array(await file.arrayBuffer()));
  if ("fault" in found) return unreadBy(found.fault) === "newer" ? "newer" : "notSaved";
  if (!found.value.length) return "unfinished";
  return Promise.all(
    found.value.map(async (deal) => ({ ...deal, address: await linkTo("review", deal.saved) })),
  );
}

function entryOf({ address, number, side, score, updated }: Listed): Entry {
  return {
    address,
    title: `${game("deal", { number })} · ${game(side)}`,
    note: updated === undefined ? undefined : dateAndTime(updated),
    figure: table("points", { points: signed(score) }),
  };
}

/** The deals that can be reviewed: those of this browser's tables, and those of a file. */
export function Deals(): VNode {
  const { value: stored, error } = useAnswer(storedDeals);
  const [opened, setOpened] = useState<Listed[] | FileFault>([]);

  async function open(file: File): Promise<void> {
    const found = await dealsIn(file);
    if (typeof found !== "string" && found.length === 1) location.assign(found[0]!.address);
    else setOpened(found);
  }

  return (
    <Page title={t("title")}>
      <div class="panel">
        <p>{t("intro")}</p>
        {stored?.length === 0 && <p class="note">{t("noneYet")}</p>}
        {Boolean(error) && <Complaint>{shell("engineMissing")}</Complaint>}
        {typeof opened === "string" && (
          <Complaint>{opened === "newer" ? table(opened) : t(opened)}</Complaint>
        )}
        <div class="even">
          <FileButton label={study("openFile")} onFile={(file) => void open(file).catch(report)} />
          {stored?.length === 0 && (
            <Button kind="primary" href={href("ddz")}>
              {t("playOne")}
            </Button>
          )}
        </div>
      </div>
      {typeof opened !== "string" && <EntryList title={t("inFile")} entries={opened.map(entryOf)} />}
      <EntryList title={t("yourDeals")} entries={(stored ?? []).map(entryOf)} />
    </Page>
  );
}
