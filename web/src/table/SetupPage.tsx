import "./table.css";

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { route } from "../lib/router";
import { Page } from "../shell/Page";
import { t as shell } from "../shell/texts";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toasts";
import type { GameName, SavedRoom } from "./scene";
import { sitDown } from "./tables";
import { t } from "./texts";

interface Props {
  game: GameName;
  /** The rules in brief. */
  howTo: string;
  deal: () => Promise<SavedRoom>;
  children: ComponentChildren;
}

/** The page on which a table's options are chosen. */
export function SetupPage({ game, howTo, deal, children }: Props): VNode {
  const [dealing, setDealing] = useState(false);

  async function start(): Promise<void> {
    const here = route.value;
    setDealing(true);
    try {
      const room = await deal();
      if (route.value === here) sitDown(game, room);
    } catch (error) {
      console.error(error);
      toast(() => shell("engineMissing"));
      setDealing(false);
    }
  }

  return (
    <Page title={t(game)}>
      {children}
      <details class="panel how-to">
        <summary>{t("howTo")}</summary>
        <p>{howTo}</p>
      </details>
      <div class="start">
        <Button kind="primary" working={dealing} disabled={dealing} onClick={() => void start()}>
          {t("start")}
        </Button>
      </div>
    </Page>
  );
}
