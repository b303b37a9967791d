/** What the tests of every screen share. */

import { test as base, expect } from "@playwright/test";

export { expect };

export const test = base.extend({
  /** The milliseconds between the bots' moves. */
  pace: [0, { option: true }],

  // Playwright asks that a fixture's first argument be a pattern.
  // eslint-disable-next-line no-empty-pattern
  baseURL: ({}, use) => use(process.env.SITE),

  /** Every test also fails on an uncaught error, or on a request to anywhere else. */
  context: async ({ context, pace, baseURL }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on(
      "request",
      (request) => request.url().includes(new URL(baseURL).origin) || faults.push(request.url()),
    );
    await context.addInitScript((pace) => {
      if (location.protocol === "http:")
        localStorage["games-cli.settings"] ??= JSON.stringify({ format: 1, pace });
    }, pace);
    // A tap's click comes a moment after the finger lifts, which is all that Playwright waits for.
    await context.addInitScript(() => {
      const clicked = () => new Promise((done) => addEventListener("click", done, { once: true }));
      addEventListener("touchend", () => (window.tapped = clicked()), true);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** A pace at which no bot moves while a test lasts. */
export const NEVER = 1e9;

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Opens `text` as a saved file from the home page. */
export async function openFile(page, text) {
  await page.goto("./#/");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.json", mimeType: "", buffer: Buffer.from(text) });
}

/** Sits down at `room`, which was made with the engines' package, without loading the page again. */
export async function sitAt(page, room) {
  const { game } = room.toJSON();
  const summary = { deal: room.dealNumber, seats: room.players, score: room.scores[0] };
  await page.goto("./#/");
  await page.locator(".home").waitFor();
  const id = await page.evaluate(
    (table) => {
      const id = `t${localStorage.length}`;
      localStorage[`games-cli.table.${id}`] = JSON.stringify(table);
      return id;
    },
    { format: 1, game, saved: room.save(), summary, updated: Date.UTC(2026, 0, 9) },
  );
  await page.goto(`./#/${game}/${id}`);
  await page.locator(".table > main:not([data-busy])").waitFor();
}

/** Waits until the table wants something of a person, and says what. */
export async function stage(page) {
  await page.evaluate(() => window.tapped?.then(() => {}));
  return page.locator("main[data-stage]:not([data-stage=waiting], [data-busy])").getAttribute("data-stage");
}

/** The saved room that is stored for the table on show. */
export async function stored(page) {
  const id = page.url().split("/").at(-1);
  return JSON.parse(await page.evaluate((id) => localStorage[`games-cli.table.${id}`], id)).saved;
}

export async function movesMade(page) {
  return JSON.parse(await stored(page)).moves.map(({ seat, move }) => `${seat}:${move}`);
}

/** The hand on show. */
export function held(page, only = "") {
  return page.locator(`.hand > button${only}`).evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

/** Where a finger goes on a card: the corner that the next cards leave showing. */
export const CORNER = { position: { x: 12, y: 22 } };

/** Reloads, and expects to see what was there before. */
export async function reloadUnchanged(page) {
  await stage(page);
  const [tree, cards] = [await page.locator(".table").ariaSnapshot(), await held(page)];
  await page.reload();
  await stage(page);
  expect(await page.locator(".table").ariaSnapshot()).toBe(tree);
  expect(await held(page)).toEqual(cards);
}

/** Presses Tab until `target` has the focus. */
export async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

/** Two taps on one spot, with the table's answer to the first in between, and no time passing. */
export async function doubleTap(page, target, answered) {
  const { x, y } = await target.boundingBox();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1e7);
  await page.touchscreen.tap(x + 14, y + 22);
  await answered();
  await page.touchscreen.tap(x + 14, y + 22);
  await page.clock.resume();
}
