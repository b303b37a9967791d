import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { backUp, isBackup, restore } from "../../lib/backup";
import { isApple, isInApp, isOnHomeScreen } from "../../lib/browser";
import { download } from "../../lib/download";
import { thinker } from "../../lib/engine";
import { mishapOf } from "../../lib/result";
import { isKept, keys } from "../../lib/storage";
import { t as shell } from "../../shell/texts";
import { adoptTable } from "../../table/results";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import type * as Calls from "./calls";
import { merge } from "./merge";
import { t } from "./texts";

/** A game must fit in about what a browser stores for a site. A backup also has the contest's inputs. */
const MAX_MEGABYTES = { game: 5, backup: 400 };

interface Report {
  title: "cannotOpen" | "restored";
  message: string;
}

/** Takes in a backup, or stores a game and goes to its table. */
async function open(file: Blob): Promise<Report | undefined> {
  const refusal = (message: string): Report => ({ title: "cannotOpen", message });
  const kind = (await isBackup(file)) ? "backup" : "game";
  const megabytes = MAX_MEGABYTES[kind];
  if (file.size > megabytes * 1e6) return refusal(t("tooLarge", { megabytes }));

  if (kind === "backup") {
    const { value: count, fault } = await restore(file, merge);
    if (fault) return refusal(fault.type === "newer" ? shell("newer") : t("damagedBackup"));
    return { title: "restored", message: t("restoredCount", { count }) };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { value, fault } = await thinker.calls<typeof Calls>("open").admit(bytes);
  if (fault) return refusal(mishapOf(fault) === "damaged" ? t("damaged") : shell(mishapOf(fault)));
  if (!value) return refusal(t("unplayable"));
  location.assign(adoptTable(value.game, value.room, value.finished));
}

/** Why this browser may drop what is stored, if it may. */
function risk(): string | undefined {
  if (isInApp) return t("appMayDrop");
  if (isApple && !isOnHomeScreen) return t("safariMayDrop");
  return isKept.value === false ? t("mayDrop") : undefined;
}

/** The foot of the home page, where games come in and go out. */
export function Files(): VNode {
  const [working, setWorking] = useState(false);
  const [report, setReport] = useState<Report>();
  const [pasted, setPasted] = useState<string>();
  // A record's key has its shelf and its id, where that of a screen's choices is one word.
  const hasRecords = keys().some((key) => key.includes("."));

  function take(file: Blob): void {
    setPasted(undefined);
    setWorking(true);
    void open(file)
      .then(setReport, () => setReport({ title: "cannotOpen", message: t("damaged") }))
      .finally(() => setWorking(false));
  }

  return (
    <section class="files">
      {hasRecords && risk() && <p class="note">{risk()}</p>}
      <div class="buttons">
        {hasRecords && (
          <Button
            kind="quiet"
            icon="download"
            onClick={() => void backUp().then((text) => download("games-backup.json", text))}
          >
            {t("backUp")}
          </Button>
        )}
        <FileButton kind="quiet" label={t("open")} working={working} onFile={take} />
        <Button kind="quiet" icon="paste" onClick={() => setPasted("")}>
          {t("paste")}
        </Button>
      </div>
      {pasted !== undefined && (
        <Dialog title={t("paste")} onClose={() => setPasted(undefined)}>
          <textarea
            class="input"
            rows={4}
            aria-label={t("pasteHere")}
            placeholder={t("pasteHere")}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <Button kind="primary" disabled={!pasted.trim()} onClick={() => take(new Blob([pasted]))}>
            {t("openPasted")}
          </Button>
        </Dialog>
      )}
      {report && (
        <Dialog title={t(report.title)} onClose={() => setReport(undefined)}>
          <p role="alert">{report.message}</p>
        </Dialog>
      )}
    </section>
  );
}
