import { readFileSync } from "node:fs";

import { ddz } from "games-sim";

import { button, expect, openFile, test } from "../../../tests/site.js";
import { playedUntil } from "../uno/testing.js";

const backupOf = (records) => JSON.stringify({ backup: 1, records, files: {} });
const record = (updated, fields) => JSON.stringify({ ...fields, updated, format: 1 });

async function bring(page, text, message) {
  await openFile(page, text);
  await expect(page.getByRole("alert")).toContainText(message);
  await button(page, "Close").tap();
}

async function backedUp(page) {
  const download = page.waitForEvent("download");
  await button(page, "Back up").tap();
  const { records } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  return (key) => JSON.parse(records[key]);
}

const room = new ddz.Room({ bots: ["heuristic"], landlord: 1, seed: 1 });
const table = (score) => ({ game: "ddz", saved: room.save(), summary: { deal: 1, seats: 3, score } });
const begun = table(0);
playedUntil(room, () => false);
const finished = table(room.scores[0]);
const deal = (deal, fields) => ({ deal, level: "casual", won: true, points: 2, ended: deal, ...fields });

// The second device is behind, but was the last to be used.
const ahead = backupOf({
  "table.one": record(10, finished),
  "daily.2027-01-01": record(10, finished),
  "results.one": record(10, { game: "ddz", deals: [deal(1), deal(2, { accuracy: 0.7 }), deal(3)] }),
});
const behind = backupOf({
  "table.one": record(20, begun),
  "daily.2027-01-01": record(20, begun),
  "results.one": record(20, {
    game: "ddz",
    deals: [deal(1, { accuracy: 0.9 }), deal(2, { ended: 15, points: 8 })],
  }),
});

for (const [name, backups] of Object.entries({ ahead: [ahead, behind], behind: [behind, ahead] })) {
  test(`a device that is ${name} loses no deal, score or accuracy to the other's backup`, async ({
    page,
  }) => {
    for (const backup of backups) await bring(page, backup, "brought in");
    for (const backup of backups) await bring(page, backup, "already had all");
    const kept = await backedUp(page);
    expect(kept("table.one")).toMatchObject(finished);
    expect(kept("daily.2027-01-01")).toMatchObject(finished);
    expect(kept("results.one").deals).toEqual([
      deal(1, { accuracy: 0.9 }),
      deal(2, { accuracy: 0.7 }),
      deal(3),
    ]);
  });
}

test("a backup of the wrong shape changes nothing", async ({ page }) => {
  const sound = JSON.parse(ahead);
  const flaws = [
    { backup: "one" },
    { records: "text" },
    { records: ["text"] },
    { files: { a: null } },
    { files: { a: "?" } },
  ];
  for (const flaw of flaws) await bring(page, JSON.stringify({ ...sound, ...flaw }), "damaged");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["games-cli.settings"]);
});
