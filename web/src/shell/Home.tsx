import "./Home.css";

import type { VNode } from "preact";

import { canRunEngines, worksOffline } from "../lib/browser";
import { Files } from "../screens/open/Files";
import { TableList } from "../table/TableList";
import { SettingsButton, useTitle } from "./Page";
import { type Tile, tiles } from "./screens";
import { t } from "./texts";

function Tiles({ group }: { group: Tile["group"] }): VNode {
  return (
    <div class="tiles">{tiles.map((tile, index) => tile.group === group && <tile.View key={index} />)}</div>
  );
}

export function Home(): VNode {
  useTitle(t("site"));
  return (
    <div class="page home">
      <header class="page-bar">
        <div>
          <h1>{t("heading")}</h1>
          <p>{t(worksOffline.value ? "promiseOffline" : "promise")}</p>
        </div>
        <SettingsButton />
      </header>
      <main>
        {!canRunEngines && (
          <p class="panel" role="alert">
            {t("outdated")}
          </p>
        )}
        <Tiles group="play" />
        <h2>{t("study")}</h2>
        <Tiles group="study" />
        <TableList />
        <h2>{t("tools")}</h2>
        <Tiles group="tools" />
        <Files />
      </main>
    </div>
  );
}
