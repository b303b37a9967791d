import { readFileSync } from "node:fs";

import { button, expect, NEVER, test } from "../../tests/site.js";
import { fixture, submit } from "../screens/contest/testing.js";
import { expectRanks, tapCards } from "./testing.js";

test.use({ pace: NEVER });

const format1 = JSON.parse(
  readFileSync(new URL("../../tests/fixtures/study-1.json", import.meta.url), "utf8"),
);

async function store(page, stored) {
  await page.goto("./");
  await page.evaluate(async ({ localStorage: records, indexedDB: files = {} }) => {
    for (const [key, record] of Object.entries(records)) localStorage[key] = JSON.stringify(record);
    const request = indexedDB.open("games-cli");
    request.onupgradeneeded = () => {
      const objects = request.result.createObjectStore("contest-1");
      for (const [key, text] of Object.entries(files))
        objects.put(new TextEncoder().encode(text).buffer, key);
    };
    await new Promise((done) => (request.onsuccess = done));
  }, stored);
  await page.reload();
}

test("what format 1 stored and linked still opens", async ({ page }) => {
  await store(page, format1);
  for (const address of ["#/advice/one", format1.links.advice]) {
    await page.goto("./#/advice");
    await expect(page.getByRole("textbox")).toHaveValue("3 4 10 大王");
    await page.goto(`./${address}`);
    await expectRanks(page, 2, ".board-deed").toBe("44");
  }

  await page.goto("./#/endgames");
  await expect(page.locator(".hand-field .card")).toHaveCount(6);
  await page.goto("./#/endgames/one");
  await expectRanks(page, 1).toBe("A98");
  await page.goto(`./${format1.links.endgames}`);
  await expectRanks(page, 1).toBe("A987");

  await page.goto("./#/contest");
  await expect(page.getByRole("switch")).toBeChecked();
  await page.goto("./#/contest/one");
  await expect(page.getByRole("spinbutton")).toHaveValue("5");
  await expect(page.getByRole("textbox", { name: "Your trace" })).toHaveValue("A G5\n");

  await page.goto(`./${format1.links.review}`);
  await expect(page.locator(".moves li")).toHaveCount(17);
});

test("a record that is damaged or newer is explained, and left as it is", async ({ page }) => {
  const sound = (screen) => format1.localStorage[`games-cli.${screen}.one`];
  const records = {
    "games-cli.advice.cut": { ...sound("advice"), saved: sound("advice").saved.slice(0, 40) },
    "games-cli.endgames.odd": { ...sound("endgames"), level: "hard" },
    "games-cli.contest.bare": sound("contest"),
    "games-cli.endgames.next": { format: 2 },
  };
  await store(page, { localStorage: records });
  for (const [key, record] of Object.entries(records)) {
    await page.goto("./#/");
    await page.goto(`./#/${key.split(".").slice(1).join("/")}`);
    await expect(page.getByRole("alert")).toContainText(record.format === 2 ? "newer version" : "damaged");
    await expect(button(page, "Download what is stored")).toBeVisible();
    expect(JSON.parse(await page.evaluate((key) => localStorage[key], key))).toEqual(record);
  }
});

test("with storage blocked, that is said once, and study goes on", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await page.goto("./#/advice");
  await tapCards(page, "3");
  await button(page.locator(".toast"), "Close").tap();
  await submit(page, "ddz", fixture("ddz/sample"));
  await expect(page.getByRole("textbox", { name: "Answer" })).toHaveValue("1 2");
  await expect(page.locator(".toast")).toHaveCount(0);
});
