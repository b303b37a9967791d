import { readFileSync } from "node:fs";

import { ddz } from "games-sim";

import {
  button,
  CORNER,
  doubleTap,
  expect,
  held,
  link,
  movesMade,
  NEVER,
  reloadUnchanged,
  sitAt,
  stage,
  stored,
  tabTo,
  test,
} from "../../../tests/site.js";
import { suited } from "./suits.ts";
import { AS_LANDLORD, move, pick, playOut, roomAfter } from "./testing.js";

const picked = async (page) => (await held(page, "[aria-pressed=true]")).map((card) => card[0]).join("");
const buttons = (page) => page.locator(".actions > .button");

test("a new table has the options that were chosen, and remembers them", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("region", { name: "Dou Dizhu" }).getByRole("link").tap();
  await expect(page.getByRole("radio", { name: "Call and rob" })).toBeChecked();
  await page.getByRole("radio", { name: "Master" }).tap();
  await page.getByRole("radio", { name: "One round" }).tap();
  await page.getByRole("switch", { name: "Doubling" }).tap();
  await page.reload();
  await button(page, "Deal").tap();

  await expect(buttons(page)).toHaveText(["Pass", "Hint", "Bid 1", "Bid 2", "Bid 3"]);
  const room = ddz.Room.fromJSON(await stored(page));
  expect(room.bots).toEqual([null, "search", "search"]);
  expect(room.game().rules.auction).toBe("one-round");
  expect(room.game().rules.doubling).toBeFalsy();

  await page.goBack();
  await link(page, "Continue").tap();
  await expect(page.locator(".hand > button")).toHaveCount(17);
});

for (const [auction, bot] of [
  ["rob", "search"],
  ["one-round", "net"],
  ["open", "heuristic"],
]) {
  test(`a whole deal by touch, with the auction ${auction} against ${bot}, and the next`, async ({
    page,
  }) => {
    await sitAt(page, new ddz.Room({ auction, doubling: auction !== "open", bots: [bot], seed: 7 }));
    await playOut(page);

    const room = ddz.Room.fromJSON(await stored(page));
    const score = room.scores[0] > 0 ? `+${room.scores[0]}` : `−${-room.scores[0]}`;
    await expect(page.locator(".result h2")).toHaveText(
      `${room.scores[0] > 0 ? "You win" : "You lose"} ${score}`,
    );
    await button(page, "Next deal").tap();
    await expect(page.locator(".result")).toBeHidden();
    await expect(page.locator(".seat.self")).toContainText(`Score ${score}`);
  });
}

test("a whole deal by keyboard alone", async ({ page }) => {
  await sitAt(page, roomAfter([], { doubling: true }));
  await tabTo(page, button(page, "Call"));
  while ((await stage(page)) === "bidding") {
    await expect(page.locator(".actions .primary")).toBeFocused();
    await page.keyboard.press("Enter");
  }

  for (const key of ["Home", "Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  expect(await picked(page)).toBe("RB");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("0003");
  expect(await picked(page)).toBe("TTT3");
  await page.keyboard.press("Enter");
  await stage(page);
  expect(await movesMade(page)).toContain("1:3TTT");

  while ((await stage(page)) !== "result") {
    await page.keyboard.press("h");
    await page.locator(".hint-line").waitFor();
    await page.keyboard.press((await picked(page)) ? "Enter" : "p");
  }
  await expect(button(page, "Next deal")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".result")).toBeHidden();
});

test("a reload at every stage shows the same table", async ({ page }) => {
  await sitAt(page, roomAfter([], { doubling: true }));
  for (let turn = 0; turn < 5 && (await stage(page)) !== "result"; turn++) {
    await reloadUnchanged(page);
    await move(page);
  }
  await playOut(page);
  await reloadUnchanged(page);
});

test("a wrong pick is refused with its reason, and stays picked", async ({ page }) => {
  await sitAt(page, roomAfter(["pass", "call", "pass", "45678", "TJQKA"]));
  const before = await stored(page);
  for (const [ranks, reason] of [
    ["A9", "Those cards do not make a play"],
    ["AA", "Answer with the same shape: straight"],
    ["76543", "That is not high enough"],
  ]) {
    await pick(page, ranks);
    await button(page, "Play").tap();
    await expect(page.getByRole("alert")).toHaveText(reason);
    expect(await picked(page)).toBe(ranks);
    await page.touchscreen.tap(180, 290);
    expect(await picked(page)).toBe("");
  }
  expect(await stored(page)).toBe(before);
});

test("a pick stores nothing, and the last one is played", async ({ page }) => {
  await sitAt(page, roomAfter(AS_LANDLORD));
  const before = await stored(page);
  await pick(page, "TTT3");
  await page.reload();
  await stage(page);
  expect(await stored(page)).toBe(before);

  await pick(page, "9994");
  await button(page, "Play").tap();
  await stage(page);
  expect((await movesMade(page))[3]).toBe("1:4999");
});

test("a table is in another language at once, as it would be after a reload", async ({ page }) => {
  await sitAt(page, roomAfter([...AS_LANDLORD, "3", "4", "5"]));
  await button(page, "Menu").tap();
  await page.getByRole("radio", { name: "中文" }).tap();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("list", { name: "记牌器" })).toBeVisible();
  await reloadUnchanged(page);
});

test("a swipe picks the cards under it, or the run among them", async ({ page }) => {
  await sitAt(page, roomAfter(AS_LANDLORD));
  const touch = await page.context().newCDPSession(page);
  async function swipe(...ends) {
    const boxes = await Promise.all(
      ends.map((index) => page.locator(`[data-index="${index}"]`).boundingBox()),
    );
    const [from, to] = boxes.map(({ x, y }) => [{ x: x + CORNER.position.x, y: y + CORNER.position.y }]);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await swipe(9, 7);
  await expect.poll(() => picked(page)).toBe("TTT");
  await swipe(7, 9);
  await expect.poll(() => picked(page)).toBe("");
  await swipe(14, 19);
  await expect.poll(() => picked(page)).toBe("76543");
});

test("hints step through the engine's best moves, and a proved win is marked", async ({ page }) => {
  const room = ddz.Room.fromGame(ddz.Game.fromPosition(["3BR", "456", "789"]), { seed: 1 });
  const { advice } = room.hint(1);
  expect(new Set(advice.map(({ sure }) => sure))).toEqual(new Set([true, undefined]));
  await sitAt(page, room);
  for (const { move, sure } of advice) {
    await button(page, "Hint").tap();
    await expect.poll(() => picked(page)).toBe([...move].reverse().join(""));
    await expect(page.locator(".hint-line")).toContainText(sure ? "Sure win" : "wins about");
  }
});

test("a forced pass makes itself, and undo goes back past it", async ({ page }) => {
  // Once the 2 has taken the trick, every lead of that hand can be answered.
  const game = ddz.Game.fromPosition(["3KKAA", "45792", "4568"]);
  for (const move of ["3", "2", "pass"]) game.play(move);
  await sitAt(page, ddz.Room.fromGame(game, { bots: ["heuristic"], seed: 1 }));
  expect(await stage(page)).toBe("playing");
  expect((await movesMade(page))[3]).toBe("1:pass");
  await button(page, "Undo").tap();
  await expect.poll(() => movesMade(page)).toEqual([]);
});

test("undo takes back the person's move, and the very card that was picked leaves the hand", async ({
  page,
}) => {
  await sitAt(page, roomAfter(AS_LANDLORD));
  const [hand, before] = [await held(page), await movesMade(page)];
  const middleTen = hand.filter((card) => card[0] === "T")[1];
  await page.locator(`[data-card="${middleTen}"]`).tap(CORNER);
  await button(page, "Play").tap();
  await stage(page);
  expect(await held(page)).toEqual(hand.filter((card) => card !== middleTen));

  await button(page, "Undo").tap();
  await expect.poll(() => held(page)).toEqual(hand);
  expect(await movesMade(page)).toEqual(before);
});

test("the counter has the cards that the others may hold, and can be put away", async ({ page }) => {
  await sitAt(page, roomAfter([...AS_LANDLORD, "3", "2", "pass"]));
  await expect(page.locator(".counter b")).toHaveText([..."002234310433332"]);
  await button(page, "Menu").tap();
  await page.getByRole("switch", { name: "Card counter" }).tap();
  await expect(page.locator(".counter")).toBeHidden();
});

test("when nobody bids, the cards are dealt again", async ({ page }) => {
  await sitAt(page, roomAfter(["pass", "pass", "pass"]));
  await stage(page);
  expect(ddz.Room.fromJSON(await stored(page)).dealNumber).toBeGreaterThan(1);
});

test("a finished deal's link opens in a fresh profile, and the export is the saved room", async ({
  page,
  browser,
}) => {
  await sitAt(page, ddz.Room.fromGame(ddz.Game.fromPosition(["33", "45", "67"]), { seed: 987654321 }));
  await expect(button(page, "Share")).toBeHidden();
  await pick(page, "33");
  await button(page, "Play").tap();
  await button(page, "Share").tap();
  const fresh = await browser.newPage();
  await fresh.goto(await page.getByRole("textbox").inputValue());
  await expect(fresh.locator(".result h2")).toHaveText(await page.locator(".result h2").innerText());
  expect(await stored(fresh)).not.toContain("987654321");
  await fresh.close();

  await button(page, "Close").tap();
  await button(page, "Menu").tap();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").tap()]);
  expect(ddz.Game.fromJSON(readFileSync(await download.path())).winners).toEqual([1]);
});

test.describe("while a bot has yet to move", () => {
  test.use({ pace: NEVER });

  test("the page is the same whatever the others hold", async ({ page }) => {
    const [own, second, third] = roomAfter([]).game().hands;
    const pages = [];
    for (const hands of [
      [own, second, third],
      [own, third, second],
    ]) {
      await sitAt(page, roomAfter([...AS_LANDLORD, "3"], { hands }));
      pages.push(await page.content());
    }
    expect(pages[0]).toBe(pages[1]);
  });

  test("cards can be picked, and a move undone", async ({ page }) => {
    await sitAt(page, roomAfter([...AS_LANDLORD, "3"]));
    await pick(page, "AA");
    expect(await picked(page)).toBe("AA");
    await button(page, "Undo").tap();
    await expect(page.locator(".hand > button")).toHaveCount(20);
  });

  test("a double tap undoes one move", async ({ page }) => {
    await sitAt(page, roomAfter([...AS_LANDLORD, "3", "pass", "pass", "4", "pass", "pass"]));
    await doubleTap(page, button(page, "Undo"), () => expect(page.locator(".hand > button")).toHaveCount(19));
    await stage(page);
    expect((await movesMade(page)).slice(-3)).toEqual(["1:3", "2:pass", "3:pass"]);
  });
});

test("no card changes its suit or is seen twice", () => {
  for (let seed = 0; seed < 20; seed++) {
    const room = new ddz.Room({ auction: "rob", bots: ["heuristic"], seed });
    let before;
    while (room.awaited.type !== "over") {
      if (!room.step()) room.play(room.game().ask("heuristic", { seed }), 1);
      const now = { ...suited(room.view(1), room.story(1), {}, 1), deal: room.dealNumber };
      const seen = [...now.hand, ...now.plays.flat(), ...now.left.flat()];
      expect(new Set(seen).size).toBe(seen.length);
      if (before?.deal === now.deal) expect(before.seen.filter((card) => !seen.includes(card))).toEqual([]);
      before = { ...now, seen };
    }
    expect(before.seen).toHaveLength(54);
    expect(before.seen).toEqual(expect.arrayContaining(before.landlordCards));
  }
});
