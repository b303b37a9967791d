import { readFileSync } from "node:fs";

import { ddz, uno } from "games-sim";

import { button, expect, link, NEVER, openFile, prepare, sitAt, test } from "../../../tests/site.js";
import { pick } from "../ddz/testing.js";
import { judged, roomAfter } from "../review/testing.js";
import { playedUntil } from "../uno/testing.js";

test.use({ pace: NEVER });

const rows = (page, game) =>
  page
    .getByRole("region", { name: game })
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent).join(" ")));

test("a deal counts once by level and side, a link's does not, and deleting a table changes nothing", async ({
  page,
}) => {
  await sitAt(
    page,
    ddz.Room.fromGame(ddz.Game.fromPosition(["3", "45", "67"]), { bots: ["casual"], seed: 1 }),
  );
  await pick(page, "3");
  await button(page, "Play").tap();
  const points = await page.locator(".result h2 b").innerText();
  await page.reload();
  await button(page, "Share").tap();
  await page.goto(await page.getByRole("textbox").inputValue());
  await page.getByText("The landlord wins").waitFor();

  await link(page, "Home").tap();
  await button(page.getByRole("region", { name: "Your tables" }), "Delete").tap();
  await button(page.getByRole("dialog"), "Delete").tap();
  await expect(page.getByRole("region", { name: "Your tables" })).toBeHidden();
  await page.getByRole("link", { name: "Your record" }).tap();
  await expect
    .poll(() => rows(page, "Dou Dizhu"))
    .toEqual([`Casual 1 1 100% ${points}`, `Landlord 1 1 100% ${points}`]);
});

/** Waits until every table has been counted, and gives the number of deals in each game's record. */
async function dealsCounted(page) {
  await page.goto("./#/record");
  await page.locator(".record-note[aria-busy=false]").waitFor();
  const counts = page.locator("tbody tr:not([data-part]) td:first-of-type");
  return (await counts.allTextContents()).map(Number);
}

test("a deal that was over before its file was opened never counts, and the file makes one table", async ({
  page,
}) => {
  const party = { bots: ["heuristic"], seed: 1 };
  const rooms = [new ddz.Room({ ...party, landlord: 1 }), new uno.Room({ ...party, handSize: 2 })];
  for (const room of rooms) {
    playedUntil(room, () => false).nextDeal();
    playedUntil(room, () => false);
    for (let times = 0; times < 2; times++) {
      await openFile(page, room.save());
      await button(page, "Share").waitFor();
    }
  }
  expect(await dealsCounted(page)).toEqual([]);
  await page.goto("./#/");
  await expect(page.locator(".table-list li")).toHaveCount(2);
});

test("cards that are played again count once: from a file, from a review, or in two browsers", async ({
  page,
  browser,
}) => {
  const room = ddz.Room.fromGame(ddz.Game.fromPosition(["3", "45", "67"]), { bots: ["casual"], seed: 1 });
  async function win(page) {
    await pick(page, "3");
    await button(page, "Play").tap();
    await page.locator(".result").waitFor();
  }
  for (let times = 0; times < 2; times++) {
    await openFile(page, room.save());
    await win(page);
  }
  await link(page, "Review").tap();
  await button(page, "Play on").tap();
  await win(page);
  expect(await dealsCounted(page)).toEqual([1]);

  const other = await browser.newPage({ baseURL: process.env.SITE });
  await prepare(other.context(), process.env.SITE, NEVER);
  await sitAt(
    other,
    playedUntil(room, () => false),
  );
  await sitAt(
    other,
    playedUntil(new uno.Room({ bots: ["heuristic"], handSize: 2, seed: 1 }), () => false),
  );
  expect(await dealsCounted(other)).toEqual([1, 1]);
  await other.goto("./#/");
  const download = other.waitForEvent("download");
  await button(other, "Back up").tap();
  const backup = readFileSync(await (await download).path());
  await other.close();
  for (let times = 0; times < 2; times++) {
    await openFile(page, backup);
    await page.getByRole("alert").waitFor();
    expect(await dealsCounted(page)).toEqual([1, 1]);
  }
});

test("a review puts the deal's accuracy in the record, and its mistakes in the book", async ({ page }) => {
  await judged(page, roomAfter());
  const accuracy = await page.getByRole("group", { name: "Accuracy" }).locator("b").first().textContent();
  await page.goto("./#/record");
  await expect(page.locator(".accuracy-chart")).toHaveAccessibleName(accuracy.replace("You ", ""));
  await page.goto("./#/mistakes");
  await expect(page.getByText("You went wrong here")).toBeVisible();
});

test("tables from before results were kept count, even one that is deleted unopened", async ({ page }) => {
  const entries = JSON.parse(readFileSync("tests/fixtures/played-1.json", "utf8"));
  await page.goto("./");
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
  await button(page, "Delete").first().tap();
  await button(page.getByRole("dialog"), "Delete").tap();
  await expect(page.locator(".table-list li")).toHaveCount(1);
  await page.goto("./#/record");
  await expect
    .poll(() => rows(page, "Dou Dizhu"))
    .toEqual(["Steady 3 2 67% +8", "Landlord 2 2 100% +12", "Peasant 1 0 0% −4"]);
  await expect.poll(() => rows(page, "UNO")).toEqual(["Steady 2 1 50% +47"]);
});

test("the results and daily deals of format 1 open whole", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(
    (entries) => Object.assign(localStorage, entries),
    JSON.parse(readFileSync("tests/fixtures/results-1.json", "utf8")),
  );
  await page.goto("./#/record");
  await expect
    .poll(() => rows(page, "Dou Dizhu"))
    .toEqual(["Casual 2 1 50% +6", "Landlord 1 1 100% +8", "Peasant 1 0 0% −2"]);
  await expect(page.locator(".accuracy-chart")).toHaveAccessibleName("85%");
  await page.getByRole("link", { name: "Master +8" }).tap();
  await expect(page.locator(".result")).toContainText("The Master scored +8");
});

test("a game among several people at one device is nobody's record", async ({ page }) => {
  await sitAt(
    page,
    playedUntil(
      new uno.Room({ bots: ["heuristic"], players: 3, people: [1, 2], handSize: 2, seed: 1 }),
      () => false,
    ),
  );
  expect(await dealsCounted(page)).toEqual([]);
  await expect(page.locator(".panel")).toContainText("is counted here");
});
