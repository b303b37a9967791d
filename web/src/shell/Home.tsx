import "./Home.css";

import type { VNode } from "preact";

import { OpenFile } from "../screens/open/OpenFile";
import { TableList } from "../table/TableList";
import { SettingsButton, useTitle } from "./Page";
import { entries } from "./screens";
import { t } from "./texts";

export function Home(): VNode {
  useTitle(t("site"));
  return (
    <div class="page home">
      <header class="page-bar">
        <div>
          <h1>{t("heading")}</h1>
          <p>{t("promise")}</p>
        </div>
        <SettingsButton />
      </header>
      <main>
        <div class="tiles">
          {entries().map(({ order, Tile }) => (
            <Tile key={order} />
          ))}
        </div>
        <TableList />
        <OpenFile />
      </main>
    </div>
  );
}
