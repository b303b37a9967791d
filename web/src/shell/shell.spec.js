import { readFileSync } from "node:fs";

import { ddz, uno } from "games-sim";

import {
  button,
  expect,
  held,
  link,
  movesMade,
  NEVER,
  openFile,
  sitAt,
  stage,
  stored,
  tabTo,
  test,
} from "../../tests/site.js";
import { AS_LANDLORD, pick, roomAfter } from "../screens/ddz/testing.js";

const alert = (page) => page.getByRole("alert");

async function store(page, entries) {
  await page.goto("./");
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
}

test("the weights are fetched only for a bot that needs them, again after a failure, and then kept", async ({
  page,
  context,
}) => {
  let requests = 0;
  await context.route("**/weights-*.js", (route) => (++requests === 1 ? route.abort() : route.continue()));
  await sitAt(page, new uno.Room({ seed: 1, people: [2], house: ["number-start"] }));
  await expect.poll(async () => (await movesMade(page)).length).toBeGreaterThan(0);
  expect(requests).toBe(0);

  const room = () => new ddz.Room({ seed: 1, landlord: 1, people: [2], bots: ["net"] });
  await Promise.all([sitAt(page, room()), button(page, "Try again").tap()]);
  await expect.poll(async () => (await movesMade(page)).length).toBeGreaterThan(0);
  await page.reload();
  await sitAt(page, room());
  await expect.poll(async () => (await movesMade(page)).length).toBeGreaterThan(0);
  expect(requests).toBe(2);
});

test("the first screens need no engine, and a failure to load it is said and can be retried", async ({
  page,
  context,
}) => {
  await context.route("**/worker-*.js", (route) => route.abort());
  await page.goto("./");
  await page.getByRole("region", { name: "UNO" }).getByRole("link").tap();
  await button(page, "Deal").tap();
  await expect(page.getByText("The game could not be loaded")).toBeVisible();
  await context.unrouteAll();
  await button(page, "Deal").tap();
  await expect(page.locator(".table")).toBeVisible();
});

test("the home page leads with the games, and has the contest's tools last", async ({ page }) => {
  await page.goto("./");
  await page.locator(".tiles").first().waitFor();
  const screens = await page
    .locator(".tiles a")
    .evaluateAll((links) => links.map(({ hash }) => hash.slice(2)));
  expect(screens.join(" ")).toBe("ddz uno friends daily record endgames review mistakes advice contest");
});

test("a table is reached from the home page by keyboard alone", async ({ page }) => {
  await page.goto("./");
  await tabTo(page, link(page, "Play").first());
  await page.keyboard.press("Enter");
  await tabTo(page, button(page, "Deal"));
  await page.keyboard.press("Enter");
  await expect(button(page, "Call")).toBeFocused();
  await tabTo(page, button(page, "Menu"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("the page is in Chinese until English is chosen, and the choices last", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await button(page, "设置").tap();
    await page.getByRole("radio", { name: "深色" }).tap();
    await page.getByRole("radio", { name: "English" }).tap();
    await expect(page.getByRole("heading", { name: "Dou Dizhu" })).toBeAttached();
    await page.reload();
    await expect(page.locator("html[lang=en][data-theme=dark]")).toBeAttached();
  });
});

test.describe("once it has loaded", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline", async ({ page, context }) => {
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await context.route("**", (route) => route.abort());
    await page.reload();
    for (const game of ["ddz", "uno"]) {
      await page.goto(`./#/${game}`);
      await button(page, "Deal").tap();
      await expect(page.locator(".hand > button").first()).toBeVisible();
    }
  });
});

test.describe("storage", () => {
  test.use({ pace: NEVER });

  test("two tabs at two tables keep both games", async ({ page, context }) => {
    const other = await context.newPage();
    for (const [tab, rank] of [
      [page, "3"],
      [other, "4"],
    ]) {
      await sitAt(tab, roomAfter(AS_LANDLORD));
      await pick(tab, rank);
    }
    for (const tab of [page, other]) await button(tab, "Play").tap();
    await expect
      .poll(async () => [(await movesMade(page))[3], (await movesMade(other))[3]])
      .toEqual(["1:3", "1:4"]);
  });

  test("a second tab at the same table follows it", async ({ page, context }) => {
    await sitAt(page, roomAfter(AS_LANDLORD));
    const other = await context.newPage();
    await other.goto(page.url());
    await pick(other, "AA");
    await button(other, "Play").tap();
    await expect(page.locator(".hand > button")).toHaveCount(18);
  });

  test("a tab that missed the other's move catches up, and does not overwrite it", async ({
    page,
    context,
  }) => {
    await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await sitAt(page, roomAfter(AS_LANDLORD));
    const other = await context.newPage();
    await other.goto(page.url());
    await pick(other, "AA");
    await button(other, "Play").tap();
    await expect.poll(() => movesMade(page)).toContain("1:AA");

    await pick(page, "3");
    await button(page, "Play").tap();
    await expect(page.locator(".hand > button")).toHaveCount(18);
    expect((await movesMade(page)).slice(3)).toEqual(["1:AA"]);
  });

  for (const [fault, breakStorage] of Object.entries({
    full: () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
    blocked: () => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    },
  })) {
    test(`that is ${fault} is said once, and play goes on`, async ({ page }) => {
      await page.addInitScript(breakStorage);
      await openFile(page, roomAfter(AS_LANDLORD).save());
      await expect(page.locator(".toast")).toContainText("Storage is full or blocked");
      await button(page, "Close").tap();
      await pick(page, "AA");
      await button(page, "Play").tap();
      await expect(page.locator(".hand > button")).toHaveCount(18);
      await expect(page.locator(".toast")).toBeHidden();

      await link(page, "Home").tap();
      await link(page, "Continue").tap();
      await expect(page.locator(".hand > button")).toHaveCount(18);
    });
  }

  test("a damaged or newer table is explained and left as it is", async ({ page }) => {
    const sound = { format: 1, game: "ddz", updated: 1, summary: { deal: 1, seats: 3, score: 0 } };
    const records = {
      cut: ['{"format":1,"ga', "damaged"],
      null: ["null", "damaged"],
      shape: [JSON.stringify({ ...sound, saved: 5 }), "damaged"],
      illegal: [
        JSON.stringify({ ...sound, saved: roomAfter(AS_LANDLORD).save().replace('"call"', '"AA"') }),
        "damaged",
      ],
      newer: [JSON.stringify({ format: 2 }), "A newer version"],
    };
    const entries = Object.entries(records).map(([id, [text]]) => [`games-cli.table.${id}`, text]);
    await store(page, Object.fromEntries(entries));
    for (const [id, [, message]] of Object.entries({
      ...records,
      absent: ["", "not stored in this browser"],
    })) {
      await page.goto("./#/");
      await page.goto(`./#/ddz/${id}`);
      await expect(alert(page)).toContainText(message);
    }
    expect(await page.evaluate(() => Object.entries(localStorage))).toEqual(expect.arrayContaining(entries));
  });

  test("damaged choices fall back to the usual ones", async ({ page }) => {
    await store(page, {
      "games-cli.settings": '{"format":1,"theme":7,"language":"xx","pace":"fast"}',
      "games-cli.uno": '{"format":1,"seats":[null,3],"house":["x"],"target":500}',
    });
    await page.goto("./#/uno");
    await page.reload();
    await expect(page.locator(".seat-row")).toHaveCount(4);
    await expect(page.getByRole("radio", { name: "To 500" })).toBeChecked();
  });

  test("what format 1 stored opens whole", async ({ page }) => {
    await store(page, JSON.parse(readFileSync("tests/fixtures/storage-1.json", "utf8")));
    await page.goto("./#/ddz/one");
    await page.reload();
    await expect(page.locator("html[lang=zh-Hans][data-theme=dark]")).toBeAttached();
    await expect.poll(() => held(page)).toHaveLength(19);
    expect(await held(page)).not.toContain("Th");
    await page.goto("./#/uno/two");
    await expect(page.locator(".table-facts")).toHaveText("第 2 局 · 500 分赛");
    await expect(page.locator(".standings")).toBeHidden();
  });

  test("a table is deleted only when that is confirmed", async ({ page }) => {
    await sitAt(page, roomAfter([]));
    await link(page, "Home").tap();
    for (const [answer, left] of [
      ["Cancel", 1],
      ["Delete", 0],
    ]) {
      await button(page, "Delete").tap();
      await button(page.getByRole("dialog"), answer).tap();
      await expect(page.locator(".table-list li")).toHaveCount(left);
    }
  });
});

test("a saved file opens as editors save it, and anything else is explained", async ({ page }) => {
  const game = new uno.Game({ seed: 1 });
  await openFile(page, `\ufeff${JSON.stringify(game, null, 2).replaceAll("\n", "\r\n")}`);
  await stage(page);
  expect(uno.Room.fromJSON(await stored(page)).toJSON().start).toEqual(game.toJSON().start);

  for (const [text, message] of [
    ["", "not a saved game"],
    [JSON.stringify(game).slice(0, -9), "not a saved game"],
    [JSON.stringify({ ...new ddz.Game({ seed: 1 }).toJSON(), format: 99 }), "A newer version"],
    [new ddz.Room({ people: [1, 2], seed: 1 }).save(), "seats one person"],
    [" ".repeat(6e6), "larger than 5 MB"],
  ]) {
    await openFile(page, text);
    await expect(alert(page)).toContainText(message);
    await button(page, "Close").tap();
  }
});

test("a link that is opened twice is listed once, apart from the person's own", async ({ page }) => {
  const { links } = JSON.parse(readFileSync("tests/fixtures/study-1.json", "utf8"));
  const game = links.review.replace("review", "open");
  for (const [address, list, title] of [
    [game, "./#/", "From links and reviews"],
    [links.advice, "./#/advice", "From links"],
  ]) {
    for (let times = 0; times < 2; times++) {
      await page.goto(`./${address}`);
      await page.waitForURL(/link-/);
    }
    await page.goto(list);
    await expect(page.getByRole("region", { name: title }).getByRole("listitem")).toHaveCount(1);
    await expect(page.locator(".table-list")).toHaveCount(1);
    await expect(link(page, "Continue")).toHaveCount(0);
  }
});

test("a damaged link or a wrong address is explained", async ({ page }) => {
  for (const [address, message] of [
    ["open/eJyrVkrLL8pN", "This link is damaged"],
    ["nowhere", "no such page"],
    ["open/%%%", "This link is damaged"],
    ["constructor", "no such page"],
    ["open", "This link is damaged"],
  ]) {
    await page.goto(`./#/${address}`);
    await expect(alert(page)).toContainText(message);
  }
});

test("a screen opens at its top, however far down its link was, and Back returns there", async ({ page }) => {
  // A screen that has yet to load is short for a moment, which would hide the fault.
  await page.goto("./#/endgames");
  await link(page, "Home").tap();
  const [tile, scrolled] = [page.getByRole("link", { name: "Endgames" }), () => page.evaluate(() => scrollY)];
  await tile.scrollIntoViewIfNeeded();
  const before = await scrolled();
  expect(before).toBeGreaterThan(0);
  await tile.tap();
  await page.locator(".stages").waitFor();
  expect(await scrolled()).toBe(0);
  await page.goBack();
  await page.locator(".home").waitFor();
  await expect.poll(scrolled).toBe(before);
});
