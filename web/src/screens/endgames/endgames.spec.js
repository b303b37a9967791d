import { readFileSync } from "node:fs";

import { ddz } from "games-sim";

import { button, CORNER, expect, link, test } from "../../../tests/site.js";
import { expectRanks, inFreshProfile, ranksOf, sharedLink, tapCards } from "../../study/testing.js";
import { pick } from "../ddz/testing.js";
import { FULL_HANDS, openEndgame, PUZZLE } from "./testing.js";
import { texts } from "./texts.ts";

const verdict = (page) => page.locator(".outlook");

/** Plays each hint until the puzzle is over, with `press` for a button's name. */
async function followHints(page, press) {
  for (;;) {
    await page.locator(".hand, .outlook [data-won]").waitFor();
    if (await page.locator("[data-won]").count()) return;
    const moves = await page.locator(".board").getAttribute("data-moves");
    await press("Hint");
    await page.locator(".hand [aria-pressed=true], [data-advised]").first().waitFor();
    await press((await page.locator("[data-advised]").count()) ? "Pass" : "Play");
    await page.locator(`.board:not([data-moves="${moves}"])`).waitFor();
  }
}

test("every level of the engine's has a name", () => {
  expect(Object.keys(texts).filter((key) => /^level\d/.test(key))).toHaveLength(ddz.LEVELS);
});

test("a new puzzle is solved with hints, and the next is a level up", async ({ page }) => {
  await page.goto("./#/endgames");
  await page.getByRole("radio", { name: "Random" }).check();
  await page.getByRole("radio", { name: "Three" }).check();
  await button(page, "Start").tap();
  await followHints(page, (name) => button(page, name).tap());
  await expect(verdict(page)).toHaveText("Solved");
  await button(page, "Next level").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Easy puzzle");
  await expect(page.locator(".board-row")).toHaveCount(3);
});

test("a slip is proved and undone, and the puzzle is then solved by keyboard alone", async ({ page }) => {
  await openEndgame(page, PUZZLE, 1);
  await pick(page, "78");
  await button(page, "Play").tap();
  await expect(page.getByRole("alert")).toHaveText("Those cards do not make a play");
  await page.locator('.hand > [data-card^="7"]').tap(CORNER);
  await button(page, "Play").tap();
  await expect(verdict(page).locator(".proved")).toHaveText("Proved: they win");

  await page.reload();
  await page.locator(".hand").waitFor();
  await page.keyboard.press("u");
  await expectRanks(page, 1).toBe("A987");
  await followHints(page, (name) => page.keyboard.press({ Hint: "h", Pass: "p", Play: "Enter" }[name]));
  await expect(verdict(page)).toHaveText("Solved");
});

test("a position is entered, solved and coached", async ({ page }) => {
  await page.goto("./#/endgames");
  await page.getByRole("radio", { name: "Solver" }).check();
  await tapCards(page, "359TA2");
  await button(page, "Solve").tap();
  await expect(page.getByRole("alert")).toHaveText("Each hand needs a card");
  await page.getByRole("button", { name: /Opponent/ }).tap();
  await page.getByRole("textbox").fill("4 q k");
  await page.getByText("More options").tap();
  await page.getByRole("button", { name: /The play to beat/ }).tap();
  await tapCards(page, "7");
  await expect(page.getByRole("textbox")).toHaveValue("7");
  await page.reload();
  await button(page, "Solve").tap();

  await expect(verdict(page).locator(".proved")).toHaveText("Proved: you win");
  await expect(page.locator(".best-move .cards")).toHaveAccessibleName(/^(9|10)$/);
  await button(page, "Play").tap();
  await expect(verdict(page)).toContainText("Opponent lasts longest with");
  await pick(page, "4");
  await button(page, "Play").tap();
  await expect(page.getByRole("alert")).toHaveText("That is not high enough");
  await button(page, "Pass").tap();
  await expect(verdict(page)).toContainText("You win with");
});

test("a search of three full hands shows its progress, and stopping it ends its worker", async ({ page }) => {
  await openEndgame(page, FULL_HANDS, 0);
  await expect(verdict(page)).toContainText("positions");
  const running = page.workers().length;
  await button(page, "Stop").tap();
  await expect(verdict(page)).toContainText("Stopped");
  await expect.poll(() => page.workers().length).toBe(running - 1);
  await button(page, "Search again").tap();
  await expect(verdict(page)).toContainText("Searching");
});

test("a link opens a puzzle from its start in a fresh profile", async ({ page, browser }) => {
  await openEndgame(page, PUZZLE, 2, ["A", "2", "pass", "6"]);
  expect(await ranksOf(page, 1)).toBe("987");
  const address = await sharedLink(page);
  await inFreshProfile(browser, address, async (fresh) => {
    await expect(fresh.getByRole("heading", { level: 1 })).toHaveText("Easy puzzle");
    await expectRanks(fresh, 1).toBe("A987");
    await fresh.goto(address.slice(0, -5));
    await expect(fresh.getByRole("alert")).toContainText("link is damaged");
  });
});

async function enter(page, hands) {
  await page.goto("./#/endgames");
  await page.getByRole("radio", { name: "Solver" }).check();
  for (const [index, hand] of hands.entries()) {
    if (index) await page.getByRole("button", { name: /Opponent/ }).tap();
    await page.getByRole("textbox").fill(hand);
  }
}

test("each kind of play has its own switch", async ({ page }) => {
  await enter(page, ["3588999", "5566622"]);
  await page.getByText("More options").tap();
  await expect(page.getByRole("checkbox")).toHaveCount(13);
  await page.getByRole("checkbox", { name: "Trio and pair" }).uncheck();
  await button(page, "Solve").tap();
  await expect(verdict(page).locator(".proved")).toHaveText("Proved: you win");
  await expect(page.locator(".best-move .cards")).toHaveAccessibleName("8 8");
});

test("too large a hand is refused where it was typed, and more than a deck is noted", async ({ page }) => {
  await enter(page, ["333344445555666677778", "9"]);
  await button(page, "Solve").tap();
  await expect(page.getByRole("alert")).toHaveText("A hand has at most 20 cards");
  await expect(page.locator(".toast")).toHaveCount(0);

  await page.reload();
  await enter(page, ["3333", "33"]);
  await button(page, "Solve").tap();
  await expect(verdict(page)).toContainText("more than one deck");
  await expect(verdict(page).locator(".proved")).toHaveText("Proved: you win");
});

const stages = JSON.parse(readFileSync(new URL("stages.json", import.meta.url), "utf8")).flat();

test("the stages rise gently: more cards, more first moves, and a winning one that is less obvious", () => {
  const games = stages.map((hands) => ddz.Game.fromPosition(hands.split(" ")));
  const meansBy = (size, figure) =>
    Array.from({ length: games.length / size }, (_, index) => {
      const some = games.slice(index * size, (index + 1) * size);
      return some.reduce((sum, game) => sum + figure(game), 0) / size;
    });
  const steps = (means) => means.slice(1).map((mean, index) => mean / means[index]);
  const cards = (game) => game.hands.join("").length;
  const choices = (game) => game.openPosition().legal.length;
  const isObvious = (game) => game.solve({ memory: 1 }).moves.includes(game.ask("heuristic", { seed: 1 }));

  for (const figure of [cards, choices]) expect(Math.min(...steps(meansBy(20, figure)))).toBeGreaterThan(1);
  expect(Math.max(...steps(meansBy(10, cards)))).toBeLessThan(1.25);
  const obvious = meansBy(20, isObvious);
  expect(obvious[0]).toBeGreaterThan(obvious.at(-1));
});

test("every stage is different, and is won by exactly one first move", () => {
  expect(new Set(stages).size).toBe(100);
  for (const hands of stages)
    expect(
      ddz.Game.fromPosition(hands.split(" ")).solve({ allMoves: true, memory: 1 }).moves,
      hands,
    ).toHaveLength(1);
});

test("a stage that is solved stays marked, and leads to the next", async ({ page }) => {
  await page.goto("./#/endgames");
  await link(page, "Start with stage 1").tap();
  await expectRanks(page, 1).toBe("2755");
  await followHints(page, (name) => button(page, name).tap());
  await link(page, "Next stage").waitFor();
  await button(page, "Start again").tap();
  await expectRanks(page, 1).toBe("2755");
  await link(page, "Back").tap();
  await expect(page.locator("[data-solved]")).toHaveAccessibleName("Stage 1, solved");
  await link(page, "On to stage 2").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Stage 2");
});
