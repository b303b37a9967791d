import { button, expect } from "../../tests/site.js";

/** Waits until a study screen shows the result of all that was done to it. */
export const settled = (page) => page.locator(".study > main:not([data-busy])").waitFor();

/** Taps the pad's key for each of `ranks`. */
export async function tapCards(page, ranks) {
  for (const rank of ranks) await page.locator(`.pad [data-rank="${rank}"]`).tap();
}

let shelved = 0;

/** Stores `record` for `screen` and goes to it, without loading the page again. */
export async function openRecord(page, screen, record) {
  const id = `r${++shelved}`;
  await page.goto("./#/");
  await page.evaluate(
    ([key, record]) => (localStorage[key] = JSON.stringify(record)),
    [`games-cli.${screen}.${id}`, { format: 1, updated: Date.UTC(2026, 0, 9), ...record }],
  );
  await page.goto(`./#/${screen}/${id}`);
  await settled(page);
}

/** The ranks that `seat` shows on the board, from the highest. */
export function ranksOf(page, seat, part = ".board-hand") {
  return page
    .locator(`[data-seat="${seat}"] ${part} .card`)
    .evaluateAll((cards) => cards.map((card) => card.dataset.rank).join(""));
}

export const expectRanks = (page, seat, part) => expect.poll(() => ranksOf(page, seat, part));

export async function sharedLink(page) {
  await button(page, "Share").tap();
  const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").tap();
  return address;
}

/** Runs `look` on `address` in a browser profile that has nothing stored. */
export async function inFreshProfile(browser, address, look) {
  const context = await browser.newContext();
  const page = await context.newPage();
  await page.goto(address);
  await look(page);
  await context.close();
}

export function chooseFile(page, contents, name = "input.txt") {
  return page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
}
