/** The ways to a shelf's records: by an address, by a link that someone sent, and from a list. */

import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";

import { useCell } from "../lib/cell";
import { download } from "../lib/download";
import { EngineMissing } from "../lib/engine";
import { dateAndTime } from "../lib/i18n";
import { unpack } from "../lib/link";
import { href, redirect } from "../lib/router";
import { changedKey, readText, remove, type Unread } from "../lib/storage";
import { Loading, Problem } from "../shell/Page";
import { t as shell } from "../shell/texts";
import { t as table } from "../table/texts";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Attempt, Fault } from "./calls";
import { useAnswer } from "./hooks";
import type { Shelf } from "./Shelf";
import { t } from "./texts";

const SHOWN_AT_FIRST = 4;

/** What stands in for a screen until the worker answers, or if it cannot. */
export function Unanswered({ error }: { error: unknown }): VNode {
  if (!error) return <Loading />;
  return (
    <Problem message={shell(error instanceof EngineMissing ? "engineMissing" : "crashed")}>
      <Button onClick={() => location.reload()}>{shell("retry")}</Button>
    </Problem>
  );
}

export function unreadBy(fault: Fault): Unread {
  return "problem" in fault && fault.problem.code === "newer-format" ? "newer" : "damaged";
}

/** Says why a record cannot be shown, and offers whatever is stored under its key. */
export function Unreadable({ storedAs, why }: { storedAs: string; why: Unread }): VNode {
  const stored = readText(storedAs);
  return (
    <Problem message={why === "newer" ? table(why) : t(why)}>
      {stored !== undefined && (
        <Button icon="download" onClick={() => download("stored.json", stored)}>
          {table("rescue")}
        </Button>
      )}
    </Problem>
  );
}

/** Shows a record with `View`, and follows what this tab or another does to it. */
export function FromShelf<T extends object>(props: {
  shelf: Shelf<T>;
  id: string;
  View: (props: { id: string; record: T }) => VNode;
}): VNode {
  const { shelf, id, View } = props;
  useCell(changedKey);
  const record = shelf.read(id);
  if (typeof record === "string") return <Unreadable storedAs={shelf.keyOf(id)} why={record} />;
  return <View id={id} record={record} />;
}

/** Puts what a link holds on the shelf, and goes there. */
export function FromLink<T extends object>(props: {
  shelf: Shelf<T>;
  packed: string;
  admit: (text: string) => Promise<Attempt<T>>;
}): VNode {
  const { shelf, packed, admit } = props;
  const { value, error } = useAnswer(useCallback(() => unpack(packed).then(admit), [packed, admit]));
  useEffect(() => {
    if (value && "value" in value) redirect(shelf.add(value.value));
  }, [shelf, value]);

  const why = value && "fault" in value && unreadBy(value.fault);
  if (why === "newer") return <Problem message={table(why)} />;
  if (why || (error && !(error instanceof EngineMissing))) return <Problem message={shell("damagedLink")} />;
  return <Unanswered error={error} />;
}

export interface Entry {
  address: string;
  title: string;
  note?: string;
  /** A figure at the right. */
  figure?: string;
  discard?: () => void;
}

export function EntryList({ title, entries }: { title: string; entries: Entry[] }): VNode | null {
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<Entry>();
  if (!entries.length) return null;
  return (
    <section class="panel table-list" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {entries.slice(0, all ? undefined : SHOWN_AT_FIRST).map((entry) => (
          <li key={entry.address}>
            <a href={entry.address}>
              <span>
                <b>{entry.title}</b>
                <span class="note">{entry.note}</span>
              </span>
              <b>{entry.figure}</b>
            </a>
            {entry.discard && (
              <IconButton icon="trash" label={table("delete")} onClick={() => setDoomed(entry)} />
            )}
          </li>
        ))}
      </ul>
      {!all && entries.length > SHOWN_AT_FIRST && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {t("showAll", { count: entries.length })}
        </Button>
      )}
      {doomed && (
        <Dialog title={t("deleteTitle")} onClose={() => setDoomed(undefined)}>
          <p>{doomed.title}</p>
          <div class="buttons" onClick={() => setDoomed(undefined)}>
            <Button>{shell("cancel")}</Button>
            <Button kind="danger" onClick={doomed.discard}>
              {table("delete")}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

export function Recent<T extends object>(props: {
  shelf: Shelf<T>;
  describe: (record: T) => string;
  /** Deletes what else belongs to a record. */
  onDiscard?: (id: string) => void;
}): VNode {
  const { shelf, describe, onDiscard } = props;
  useCell(changedKey);
  const entries = shelf.all().map(({ id, record }) => ({
    address: href(shelf.screen, id),
    ...(typeof record === "string"
      ? { title: t("unreadable") }
      : { title: describe(record), note: dateAndTime(record.updated) }),
    discard() {
      remove(shelf.keyOf(id));
      onDiscard?.(id);
    },
  }));
  return <EntryList title={t("recent")} entries={entries} />;
}
