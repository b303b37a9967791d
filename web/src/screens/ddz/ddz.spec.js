import { readFileSync } from "node:fs";

import { ddz } from "games-sim";

import {
  button,
  CORNER,
  doubleTap,
  expect,
  held,
  hurry,
  link,
  movesMade,
  NEVER,
  reloadUnchanged,
  sitAt,
  stage,
  stored,
  tabTo,
  tapAt,
  test,
} from "../../../tests/site.js";
import { take } from "../../cards/deck.ts";
import { act } from "./calls.ts";
import { suitsOfDeal } from "./suits.ts";
import { AS_LANDLORD, move, pick, playOut, roomAfter } from "./testing.js";

const picked = async (page) => (await held(page, "[aria-pressed=true]")).map((card) => card[0]).join("");
const buttons = (page) => page.locator(".actions > .button");

test("a new table has the options that were chosen, and remembers them", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("region", { name: "Dou Dizhu" }).getByRole("link").tap();
  await expect(page.getByRole("radio", { name: "Call and rob" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Casual" })).toBeChecked();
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
  ["open", "casual"],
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
    await page.touchscreen.tap(20, 290);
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

test("a hint says that the chance of a pass in the auction is a peasant's", async ({ page }) => {
  const room = roomAfter([]);
  await sitAt(page, room);
  for (const { move } of room.hint(1).advice) {
    await button(page, "Hint").tap();
    await expect(page.locator(".hint-line")).toContainText(move === "pass" ? "% as a peasant" : "wins about");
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
  await expect(fresh.locator(".result h2")).toHaveText("The landlord wins");
  await expect(fresh.locator(".payments b")).toHaveText(await page.locator(".payments b").allInnerTexts());
  await expect(fresh.locator(".seat.self bdi")).toHaveText("Player");
  await expect(buttons(fresh)).toHaveText(["Review", "Share"]);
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
      pages.push(await page.locator("body").innerHTML());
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

test("no card changes its suit or is seen twice, however little of the deal a scene tells", () => {
  for (let seed = 0; seed < 12; seed++) {
    const room = new ddz.Room({ auction: "rob", bots: ["heuristic"], seed });
    let [picks, plays] = [{}, {}];
    for (;;) {
      const scene = room.scene(1);
      if (!scene.told) [picks, plays] = [{}, {}];
      const now = suitsOfDeal(scene, picks);
      expect(plays).toMatchObject(
        Object.fromEntries(Object.entries(now.plays).filter(([at]) => at in plays)),
      );
      expect(now.plays[scene.told - 1]?.toSorted()).toEqual(
        (picks[scene.told - 1] ?? now.plays[scene.told - 1])?.toSorted(),
      );
      plays = { ...plays, ...now.plays };
      const seen = [...now.hand, ...Object.values(plays).flat(), ...now.left.flat()];
      expect(new Set(seen).size).toBe(seen.length);
      if (scene.result) {
        expect(seen).toHaveLength(54);
        expect(seen).toEqual(expect.arrayContaining(now.landlordCards));
        break;
      }
      if (room.step()) continue;
      const move = room.game().ask("heuristic", { seed });
      // The person picks the last copies of a rank, which are never the ones that would be laid otherwise.
      if (scene.view.phase === "playing" && move !== "pass")
        picks[scene.told] = take(now.hand.toReversed(), move);
      room.play(move, 1);
    }
  }
});

test("the stake, the account and the payments agree, with bombs, a spring and a double", async ({ page }) => {
  const hands = ["333344445555678BR", "66677788999TTTJJJ", "89TJQQQQKKKKAAAA2"];
  const plays = ["3333", "4444", "BR", "5555", "222", "6", "7"].flatMap((play) => [play, "pass", "pass"]);
  const room = roomAfter([...AS_LANDLORD, "double", "pass", "pass", ...plays], { hands, doubling: true });
  await sitAt(page, room);
  await expect(page.locator(".stake b")).toHaveText("×48");
  await expect(page.locator(".seat.right .seat-score")).toHaveText("Score 0Doubled");
  await page.locator(".stake").tap();
  await expect(page.getByRole("dialog").locator("li")).toHaveText([
    "Bid 1",
    "4 bombs ×16",
    "You ↔ Milodoubled32",
    "You ↔ Daisy16",
  ]);
  await button(page, "Close").tap();

  await pick(page, "8");
  await button(page, "Play").tap();
  await expect(page.locator(".result h2")).toHaveText("You win +96");
  await expect(page.locator(".stake b")).toHaveText("×96");
  await expect(page.locator(".result li")).toHaveText([
    "Bid 1",
    "4 bombs ×16",
    "Spring ×2",
    "Milo → Youdoubled64",
    "Daisy → You32",
  ]);
});

test("Play takes a tap just after a quick swipe", async ({ page }) => {
  await sitAt(page, roomAfter(AS_LANDLORD));
  const [from, to, play] = await Promise.all(
    [page.locator('[data-index="14"]'), page.locator('[data-index="19"]'), button(page, "Play")].map(
      (target) => target.boundingBox(),
    ),
  );
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  const touch = (type, after, share) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      timestamp: (start + after) / 1000,
      touchPoints:
        type === "touchEnd" ? [] : [{ x: from.x + 8 + (to.x + 30 - from.x) * share, y: from.y + 30 }],
    });
  await hurry(page);
  // The finger lifts while it is still moving.
  const swipe = [touch("touchStart", 0, 0)];
  for (let step = 1; step <= 10; step++) swipe.push(touch("touchMove", step * 14, step / 10));
  await Promise.all([...swipe, touch("touchEnd", 145)]);
  await tapAt(page, { x: play.x + 40, y: play.y + 20 }, start + 400);
  await expect.poll(() => movesMade(page)).toContain("1:34567");
});

test("the arrows reach the hand after a reload, and after the menu", async ({ page }) => {
  await sitAt(page, roomAfter(AS_LANDLORD));
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  expect(await picked(page)).toBe("R");
  await button(page, "Menu").press("Enter");
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  expect(await picked(page)).toBe("RB");
});

test("a hint picks its cards in the tap's own frame, and its figures can be switched off", async ({
  page,
}) => {
  await page.addInitScript(() => {
    // The advice is the only answer from a worker that has a chance to win in it.
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener(
          "message",
          ({ data }) => (window.advised ||= JSON.stringify(data).includes('"win"')),
        );
      }
    };
  });
  await sitAt(page, ddz.Room.fromGame(ddz.Game.fromPosition(["3BR", "456", "789"]), { seed: 1 }));
  await page.waitForFunction(() => window.advised);
  const pickedInFrame = await button(page, "Hint").evaluate((hint) => {
    hint.click();
    return new Promise((done) =>
      requestAnimationFrame(() => done(document.querySelectorAll(".hand [aria-pressed=true]").length)),
    );
  });
  expect(pickedInFrame).toBeGreaterThan(0);

  await expect(page.locator(".hint-line")).toBeVisible();
  await button(page, "Menu").tap();
  await page.getByRole("switch", { name: "Figures with hints" }).tap();
  await expect(page.locator(".hint-line")).toBeHidden();
});

test("a bot plays for the person until they take the seat back", async ({ page }) => {
  await sitAt(page, roomAfter(AS_LANDLORD));
  await button(page, "Menu").tap();
  await button(page, "Let a bot play for me").tap();
  await page.locator(".result").waitFor();
  await expect(page.locator(".seat.self .presence")).toHaveText("Auto");
  await button(page, "Play for myself").tap();
  await expect(page.locator(".presence")).toBeHidden();
});

test("at the easy level only the opponents are weak", () => {
  const differences = { opponent: 0, partner: 0 };
  for (let seed = 0; seed < 4; seed++) {
    let room = ddz.Room.fromGame(new ddz.Game({ seed, landlord: 2 }), { bots: ["casual"], seed });
    while (room.awaited.type !== "over") {
      const [{ seat }, strong] = [room.awaited, room.game().ask("net")];
      if (seat === 1) room.play(strong, 1);
      else room = ddz.Room.fromJSON(act(room.save(), { type: "step" }).saved);
      if (room.game().history.at(-1).move !== strong) differences[seat === 2 ? "opponent" : "partner"]++;
    }
    expect(room.bots).toEqual([null, "casual", "casual"]);
  }
  expect(differences.partner).toBe(0);
  expect(differences.opponent).toBeGreaterThan(0);
});

test("the next level is offered at the fifth win, and not at the fourth", async ({ page }) => {
  for (let wins = 1; wins <= 5; wins++) {
    const game = ddz.Game.fromPosition([String(2 + wins), "45", "67"]);
    game.play(String(2 + wins));
    await sitAt(page, ddz.Room.fromGame(game, { bots: ["casual"], seed: 1 }));
    await page.waitForFunction(
      (wins) => Object.keys(localStorage).join().split(".results.").length > wins,
      wins,
    );
    await expect(page.locator(".postscript")).toHaveCount(wins === 5 ? 1 : 0);
  }
  await button(page, "Doing well. Try Strong?").tap();
  await expect(page.locator(".hand > button")).toHaveCount(17);
  expect(ddz.Room.fromJSON(await stored(page)).bots).toEqual([null, "net", "net"]);
});
