import { button, expect, held, link, stage, test } from "../../../tests/site.js";
import { deal, masterScore } from "./calls.ts";

const signed = (points) => (points > 0 ? `+${points}` : `−${-points}`);

/** Playwright's own clock would also date the taps, and the page would take them for hurried ones. */
function setDate(page, ...parts) {
  return page.evaluate((parts) => {
    window.TrueDate ??= Date;
    window.Date = class extends window.TrueDate {
      constructor(...given) {
        super(...(given.length ? given : parts));
      }
    };
  }, parts);
}

test("each day has its own deal, which is the same for everyone", () => {
  expect(deal("2027-03-01")).toEqual(deal("2027-03-01"));
  const handsOn = (day) => JSON.parse(deal(day).saved).start.hands;
  expect(handsOn("2027-03-01")).not.toEqual(handsOn("2027-03-02"));
});

test("the day's deal is played once, without help, and then shows the Master's score", async ({ page }) => {
  await page.goto("./");
  await setDate(page, 2027, 2, 1, 23, 59);
  await page.getByRole("link", { name: "Daily deal" }).tap();
  await expect(page).toHaveURL(/daily\/2027-03-01$/);
  await page.locator(".hand").waitFor();
  const dealt = await held(page);
  await expect(button(page, "Undo")).toHaveCount(0);
  while ((await stage(page)) !== "result") {
    await button(page, "Hint").tap();
    await button(page, "Play").tap();
    await expect(page.locator(".hint-line")).toHaveCount(0);
  }
  const points = await page.locator(".result h2 b").innerText();
  await expect(page.getByText("The Master scored")).toContainText(signed(masterScore("2027-03-01")));
  await expect(button(page, "Next deal")).toHaveCount(0);

  // Taking the first legal move each time is full of mistakes, and they are the person's own.
  await link(page, "Review").tap();
  await page.locator("p.judging").waitFor({ timeout: 180_000 });
  await expect(page.getByRole("radio", { name: "You" })).toBeAttached();
  await link(page, "Practise your mistakes").tap();
  await expect(page.getByText("You went wrong here")).toBeVisible();
  await page.goto("./#/daily/2027-03-01");
  await stage(page);

  await link(page, "Home").tap();
  await expect(link(page, "Continue")).toHaveCount(0);
  await page.getByRole("link", { name: `You scored ${points} today` }).tap();
  await expect(page.locator(".result h2 b")).toHaveText(points);

  await setDate(page, 2027, 2, 2, 0, 1);
  await page.goto("./#/record");
  await expect(page.getByRole("region", { name: "Daily deal" }).getByRole("link")).toContainText(points);
  await page.goto("./#/daily");
  await expect(page.locator(".hand > button").first()).toBeVisible();
  expect(await held(page)).not.toEqual(dealt);
});
