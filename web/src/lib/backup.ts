/** All that the page stores, as one text that another browser can take in. */

import { fileKeys, readFile, writeFile } from "./files";
import { failure, type Result } from "./result";
import * as storage from "./storage";

const FORMAT = 1;

export interface Backup {
  backup: number;
  /** The text under each key of local storage, as it is, so that nothing is lost of a record that cannot be read. */
  records: Record<string, string>;
  /** In Base64. */
  files: Record<string, string>;
}

/** Unlike `Blob.text`, a `FileReader` follows a byte order mark. */
function readAs(how: "readAsText" | "readAsDataURL", blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader[how](blob);
  });
}

export async function backUp(): Promise<string> {
  const backup: Backup = { backup: FORMAT, records: {}, files: {} };
  for (const key of storage.keys()) backup.records[key] = storage.readText(key) ?? "";
  for (const key of await fileKeys()) {
    const file = await readFile(key);
    if (file) backup.files[key] = (await readAs("readAsDataURL", file)).split(",")[1] ?? "";
  }
  return JSON.stringify(backup);
}

/** Whether `file` sets out to be a backup, even if it is damaged further on. */
export async function isBackup(file: Blob): Promise<boolean> {
  return /^\s*\{\s*"backup"/.test(await readAs("readAsText", file.slice(0, 200)));
}

function isTexts(value: unknown): boolean {
  return value instanceof Object && !Array.isArray(value) && Object.values(value).every(storage.isText);
}

/** When a record was last changed. Choices have no date, so those of this browser stay. */
function updatedOf(text: string): number {
  try {
    return Number((JSON.parse(text) as { updated?: number }).updated) || 0;
  } catch {
    return 0;
  }
}

/**
 * Adds a backup's records to those here, and gives how many it took. Of a record that is in both,
 * `merge` gives what stays. Nothing is taken from a backup that is damaged.
 */
export async function restore(
  file: Blob,
  merge: (key: string, earlier: string, later: string) => string,
): Promise<Result<number>> {
  let records: [string, string][], files: [string, Blob][];
  try {
    const backup = JSON.parse(await readAs("readAsText", file)) as Backup;
    if (backup.backup > FORMAT) return failure("newer");
    const isSound = backup.backup === FORMAT && [backup.records, backup.files].every(isTexts);
    if (!isSound) return failure("damaged");
    records = Object.entries(backup.records);
    files = Object.entries(backup.files).map(([key, base64]) => [
      key,
      new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]),
    ]);
  } catch {
    return failure("damaged");
  }

  for (const [key, blob] of files) if (!(await readFile(key))?.size) await writeFile(key, blob);
  let count = 0;
  for (const [key, brought] of records) {
    const here = storage.readText(key) ?? brought;
    const kept = updatedOf(brought) > updatedOf(here) ? merge(key, here, brought) : merge(key, brought, here);
    if (kept === storage.readText(key)) continue;
    storage.writeText(key, kept);
    if (updatedOf(kept)) count++;
  }
  storage.askToKeep();
  return { value: count };
}
