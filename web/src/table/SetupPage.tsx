import "./SetupPage.css";

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import type { Result } from "../lib/result";
import { redirect, route } from "../lib/router";
import { Page } from "../shell/Page";
import { report } from "../shell/Unavailable";
import { Button } from "../ui/Button";
import type { GameName } from "./connection";
import { addTable, type SavedRoom } from "./tables";
import { t } from "./texts";

interface Props {
  game: GameName;
  /** The rules in brief. */
  howTo: string;
  deal: () => Promise<Result<SavedRoom>>;
  children: ComponentChildren;
}

/** The page on which a table's options are chosen. */
export function SetupPage({ game, howTo, deal, children }: Props): VNode {
  const [dealing, setDealing] = useState(false);

  async function start(): Promise<void> {
    const here = route.value;
    setDealing(true);
    const { value, fault } = await deal();
    report(fault);
    setDealing(!fault);
    if (value && route.value === here) redirect(addTable(game, value));
  }

  return (
    <Page title={t(game)}>
      <div class="set-up">
        {children}
        <details class="panel how-to">
          <summary>{t("howTo")}</summary>
          <p>{howTo}</p>
        </details>
      </div>
      <div class="start">
        <Button kind="primary" working={dealing} disabled={dealing} onClick={() => void start()}>
          {t("start")}
        </Button>
      </div>
    </Page>
  );
}
