import { readFileSync } from "node:fs";

import { ddz } from "games-sim";

import {
  button,
  CORNER,
  expect,
  held,
  link,
  NEVER,
  sitAt,
  stored,
  tabTo,
  test,
} from "../../../tests/site.js";
import { chooseFile, expectRanks, inFreshProfile, sharedLink } from "../../study/testing.js";
import { AS_LANDLORD, pick, playOut, roomAfter as tableAfter } from "../ddz/testing.js";
import { BLUNDER, goToReview, judged, MOVES, roomAfter } from "./testing.js";

test.use({ pace: NEVER });

test("a review marks a mistake, proves the better move, and lets it be tried again", async ({ page }) => {
  await sitAt(page, roomAfter());
  await link(page, "Review").tap();
  await expect(page.locator(".graph polyline")).toBeVisible();
  await expectRanks(page, 2).toBe("22T99887766554433");
  await page.locator("p.judging").waitFor();

  await page.getByRole("radio", { name: "You" }).check();
  await expect(page.locator(".moves li")).toHaveCount(6);
  await page.getByRole("slider").fill(String(BLUNDER - 1));
  await button(page, "Next mistake").tap();
  await expect(page.locator(".comment")).toContainText(`${BLUNDER}. You`);
  await expect(page.locator(".comparison .cards")).toHaveAccessibleName("Big joker Little joker");
  await expect(page.locator(".comparison .prospects")).toHaveText([/wins about/, /Sure win/]);

  // The pass ended the trick, but the play that it let stand is still on the board.
  await expectRanks(page, 2, ".board-deed").toBe("99887766554433");
  await expect(page.locator(".comparison .grade")).toHaveText("Blunder");
  await expect(page.locator(".reason")).toContainText("The rocket is a sure win");
  await expect(page.getByRole("group", { name: "Accuracy" })).toContainText(/You \d+%/);

  // It is kept, so no move is judged again.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.hasJudged ||= JSON.stringify(message).includes('"judge"');
      postMessage.call(this, message, ...rest);
    };
  });
  await page.reload();
  await page.locator("p.judging").waitFor();
  expect(await page.evaluate(() => window.hasJudged)).toBe(false);
  await expect(page.getByRole("slider")).toHaveValue(String(BLUNDER));
  await expect(page.getByRole("radio", { name: "You" })).toBeChecked();
  await button(page, "Retry").tap();
  await expect.poll(async () => (await held(page)).map((card) => card[0]).join("")).toBe("RB8");
  // The trial has the same opponents, and is not the table that Continue leads to.
  expect(ddz.Room.fromJSON(await stored(page)).bots).toEqual([null, "heuristic", "heuristic"]);
  await link(page, "Home").tap();
  await expect(page.getByRole("link", { name: /Your mistakes.* to solve/ })).toBeVisible();
  await expect(link(page, "Continue")).toHaveAttribute("href", /ddz\/t\d/);
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("slider")).toHaveValue(String(BLUNDER));
});

test("the keys and the graph go through a game, and any seat plays on from any move", async ({ page }) => {
  await judged(page, roomAfter());
  await page.keyboard.press("End");
  await expect(page.locator(".comment")).toContainText("The peasants win");
  await page.keyboard.press("ArrowLeft");
  await expectRanks(page, 2).toBe("T");
  await page.locator(".graph").tap({ position: { x: 3, y: 30 } });
  await expect(page.getByRole("slider")).toHaveValue("0");

  const namesOnBoard = await page.locator(".board-who > b").allTextContents();
  await page.locator(".moves button").nth(4).tap();
  await expectRanks(page, 1).toBe("RB83");
  await page.getByRole("radio", { name: namesOnBoard[2] }).check();
  await page.getByRole("slider").fill("2");
  await tabTo(page, button(page, "Play on"));
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await held(page)).map((card) => card[0]).join("")).toBe("22AKQJTTT99876543");
});

test("a link opens the review in a fresh profile, and names stay text", async ({ page, browser }) => {
  await goToReview(page, roomAfter(MOVES.length, { names: ["<i>Ann</i>", "", ""] }));
  const address = await sharedLink(page);
  await inFreshProfile(browser, address, async (fresh) => {
    await expect(fresh.locator('[data-seat="1"] .board-who b')).toHaveText("<i>Ann</i>");
    await expect(fresh.locator(".moves li")).toHaveCount(MOVES.length);
    await fresh.goto(address.slice(0, -5));
    await expect(fresh.getByRole("alert")).toContainText("link is damaged");
  });
});

test("a deal that is under way is never shown, though the deals before it are", async ({ page }) => {
  await goToReview(page, roomAfter(5));
  await expect(page.getByRole("alert")).toContainText("played to its end");
  await expect(page.locator(".card")).toHaveCount(0);

  const room = roomAfter();
  room.nextDeal();
  await goToReview(page, room);
  await expect(page.locator(".moves li")).toHaveCount(MOVES.length);
  const download = page.waitForEvent("download");
  await button(page, "Export").tap();
  const exported = readFileSync(await (await download).path(), "utf8");
  expect(ddz.Game.fromJSON(exported).history).toHaveLength(MOVES.length);
  expect(JSON.parse(exported).play.seed).toBeUndefined();
  await link(page, "Back").tap();
  await page.getByRole("link", { name: /Deal 1 · Landlord/ }).tap();
  await expect(page.locator(".moves li")).toHaveCount(MOVES.length);
});

test("a saved file is reviewed as editors save it, and anything else is explained", async ({ page }) => {
  await page.goto("./#/review");
  for (const [contents, message] of [
    ["{}", "not a saved game"],
    [roomAfter(5).save(), "played to its end"],
    [JSON.stringify({ ...roomAfter().toJSON(), format: 99 }), "newer version"],
  ]) {
    await chooseFile(page, contents);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await chooseFile(page, Buffer.from(`\ufeff${roomAfter().save()}\r\n`, "utf16le"));
  await expect(page.locator(".moves li")).toHaveCount(MOVES.length);
});

test("every move is listed with its figures, and any can be tried without touching the table", async ({
  page,
}) => {
  await goToReview(page, roomAfter());
  await button(page, "Stop").tap();
  const before = await page.evaluate(() => JSON.stringify(localStorage));
  await page.getByRole("slider").fill(String(BLUNDER));
  await page.getByText("Every move here").tap();
  await expect(page.locator(".analysis details")).toHaveCount(2);
  await expect(page.locator(".holdings")).toHaveCount(2);
  const rocket = page.locator('.analysis [data-move="BR"]');
  await rocket.locator("summary").tap();
  await expect(rocket).toContainText("No opponent can");
  await button(rocket, "Try this move").tap();

  for (const moves of [BLUNDER, BLUNDER + 1]) {
    await expect(page.locator(".board")).toHaveAttribute("data-moves", String(moves));
    await expect(page.locator(".standing")).toContainText("All hands seen");
    await button(page, "Pass").tap();
  }
  await pick(page, "8");
  await button(page, "Play").tap();
  await expect(page.locator(".standing")).toContainText("The landlord wins");
  await button(page, "Back to the game").tap();
  await expect(page.getByRole("slider")).toHaveValue(String(BLUNDER));

  await page.getByRole("switch").check();
  await expect(page.locator(".board-hand")).toHaveCount(1);
  await expect(page.locator(".graph")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(before);
});

test.describe("after a deal at a table", () => {
  test.use({ pace: 0 });

  test("the cards have the table's suits, the seats its names, and the deal its own date", async ({
    page,
  }) => {
    const looks = (selector) =>
      page.locator(`${selector} .card`).evaluateAll((cards) => cards.map((card) => card.innerHTML));
    const room = tableAfter(AS_LANDLORD);
    await sitAt(page, room);
    const dealt = await looks(".hand");
    const name = await page.locator(".seat bdi").last().innerText();
    // The second ace, which is not the one that would go first by itself.
    await page.locator('.hand > [data-card^="A"]').last().tap(CORNER);
    const ace = await looks(".hand > [aria-pressed=true]");
    await button(page, "Play").tap();
    await playOut(page);
    // Playwright's own clock would redate presses too, and the guard would ignore the next one.
    await page.evaluate(() => void (Date.now = () => new Date(2031, 5, 5).getTime()));
    await button(page, "Next deal").tap();
    await expect(page.locator(".result")).toHaveCount(0);

    await page.goto("./#/review");
    const entry = page.getByRole("link", { name: /Deal 1/ });
    await expect(entry).toContainText(/\d:\d\d/);
    await expect(entry).not.toContainText("Jun 5, 12:00");
    await entry.tap();
    await page.getByRole("slider").fill("3");
    await expect.poll(() => looks('[data-seat="1"] .board-hand')).toEqual(dealt);
    await expect(page.locator(".board")).toContainText(name);
    await page.getByRole("slider").fill("4");
    for (const place of [
      '[data-seat="1"] .board-deed',
      ".moves li:nth-child(4) .moves-made > .cards",
      ".comparison > .cards:nth-child(2)",
    ])
      await expect.poll(() => looks(place)).toEqual(ace);
  });
});
