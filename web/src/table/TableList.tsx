import "./table.css";

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { useCell } from "../lib/cell";
import { dateAndTime, signed } from "../lib/i18n";
import { href } from "../lib/router";
import { changedKey, remove } from "../lib/storage";
import { t as shell } from "../shell/texts";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { GameName } from "./scene";
import { allTables, keyOf, type StoredTable } from "./tables";
import { t } from "./texts";

const SHOWN_AT_FIRST = 4;

/** A game's buttons on the home page: back to its latest table, or to a new one. */
export function PlayButtons({ game }: { game: GameName }): VNode {
  useCell(changedKey);
  const latest = allTables().find(({ table }) => typeof table !== "string" && table.game === game);
  return (
    <>
      <Button kind="primary" href={latest ? href(game, latest.id) : href(game)}>
        {t(latest ? "resume" : "play")}
      </Button>
      {latest && <Button href={href(game)}>{t("newTable")}</Button>}
    </>
  );
}

function Entry({ id, table }: { id: string; table: StoredTable | string }): VNode {
  // Either table says what is wrong with a record, and offers to download it.
  if (typeof table === "string") return <a href={href("ddz", id)}>{t("unreadable")}</a>;
  const { deal, seats, score } = table.summary;
  return (
    <a href={href(table.game, id)}>
      <span>
        <b>{t(table.game)}</b>
        <span class="note">{t("summary", { deal, seats, when: dateAndTime(table.updated) })}</span>
      </span>
      {typeof score === "number" && <b>{t("points", { points: signed(score) })}</b>}
    </a>
  );
}

export function TableList(): VNode | null {
  useCell(changedKey);
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<string>();
  const tables = allTables();
  if (!tables.length) return null;

  function discard(id: string): void {
    remove(keyOf(id));
    setDoomed(undefined);
  }

  return (
    <section class="panel table-list" aria-label={t("tables")}>
      <h2>{t("tables")}</h2>
      <ul>
        {tables.slice(0, all ? undefined : SHOWN_AT_FIRST).map(({ id, table }) => (
          <li key={id}>
            <Entry id={id} table={table} />
            <IconButton icon="trash" label={t("delete")} onClick={() => setDoomed(id)} />
          </li>
        ))}
      </ul>
      {!all && tables.length > SHOWN_AT_FIRST && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {t("showAll", { count: tables.length })}
        </Button>
      )}
      {doomed !== undefined && (
        <Dialog title={t("deleteTitle")} onClose={() => setDoomed(undefined)}>
          <p>{t("deleteWarning")}</p>
          <div class="buttons">
            <Button onClick={() => setDoomed(undefined)}>{shell("cancel")}</Button>
            <Button kind="danger" onClick={() => discard(doomed)}>
              {t("delete")}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
