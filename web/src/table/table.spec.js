import { ddz, uno } from "games-sim";

import { button, CORNER, expect, NEVER, sitAt, test } from "../../tests/site.js";
import { AS_LANDLORD, pick, roomAfter } from "../screens/ddz/testing.js";
import { playedUntil, roomOf, tapCard } from "../screens/uno/testing.js";

test.use({ pace: NEVER });

const position = (...hands) =>
  ddz.Room.fromGame(ddz.Game.fromPosition(hands), { bots: ["heuristic"], seed: 1 });

async function play(page, ranks) {
  await pick(page, ranks);
  await button(page, "Play").tap();
}

test("at 800 by 280, each table has its hand and its buttons on the screen", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 280 });
  const house = ["call-uno"];
  for (const room of [
    roomAfter([...AS_LANDLORD, "34567", "45678", "TJQKA"]),
    playedUntil(
      new uno.Room({ bots: ["heuristic"], players: 4, seed: 5, house }),
      (room) => room.game().history.length > 9 && room.awaited.seat === 1,
    ),
  ]) {
    await sitAt(page, room);
    for (const control of await page.locator(".hand > button, main .button").all())
      await expect(control).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator(".table").evaluate((table) => table.scrollHeight)).toBe(280);
  }
});

test("sideways, nothing lies over the colours of a wild", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 340 });
  await sitAt(page, roomOf(["W R2 G1", "Y1 Y2"]));
  await tapCard(page, "W");
  await button(page, "Red").tap(CORNER);
  await expect(page.locator(".color-chip")).toHaveText("Red");
});

test("sideways, the landlord's cards can be read, and a picked card stays clear of the buttons", async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await sitAt(page, roomAfter(AS_LANDLORD));
  expect((await page.locator(".table-bar .kitty .glyph").first().boundingBox()).height).toBeGreaterThan(10);
  await pick(page, "9");
  const [card, pressed] = await Promise.all(
    [page.locator("[aria-pressed=true] > .card"), button(page, "Play")].map((part) => part.boundingBox()),
  );
  expect(card.y - (pressed.y + pressed.height)).toBeGreaterThan(4);
});

test("a card has an edge of its own, which WebKit draws where it drops a shadow", async ({ page }) => {
  await sitAt(page, roomAfter([]));
  await expect(page.locator(".hand .card").first()).toHaveCSS("border-left-width", "1px");
});

test("upright, the play to beat is larger than the hand's cards, and in the middle", async ({ page }) => {
  await sitAt(page, roomAfter([...AS_LANDLORD, "3", "4", "pass"]));
  const [laid, own] = await Promise.all(
    ["[data-play=to-beat] .card", ".hand .card"].map((card) => page.locator(card).first().boundingBox()),
  );
  expect(laid.width).toBeGreaterThan(own.width);
  expect(laid.x + laid.width / 2).toBeCloseTo(180, -1);
  await expect(page.locator("[data-play=to-beat] .played-by")).toHaveText("Milo");
});

test("a move shows before its answer has come", async ({ page }) => {
  const silenceWorkers = () => page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  await sitAt(page, roomAfter(AS_LANDLORD));
  await silenceWorkers();
  await play(page, "AA");
  await expect(page.locator(".deed.self").getByRole("img")).toHaveAccessibleName("A A");
  await expect(page.locator(".hand > button")).toHaveCount(18);

  await page.reload();
  await sitAt(page, roomOf(["R1 R2", "Y1"]));
  await silenceWorkers();
  await tapCard(page, "R2");
  await expect(page.locator(".discards")).toHaveAccessibleName("Top card: Red 2");
});

test("a move is stored with its picks in one write, after the frame that shows it", async ({ page }) => {
  await sitAt(page, roomAfter(AS_LANDLORD));
  await pick(page, "AA");
  const happened = await button(page, "Play").evaluate((play) => {
    const happened = [];
    const { setItem } = Storage.prototype;
    return new Promise((done) => {
      Storage.prototype.setItem = function (key, text) {
        setItem.call(this, key, text);
        done([...happened, Object.values(JSON.parse(text).notes).flat().length, JSON.parse(text).saved]);
      };
      play.click();
      requestAnimationFrame(() => happened.push("frame"));
    });
  });
  expect(happened).toEqual(["frame", 2, expect.stringContaining('"move":"AA"')]);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN", pace: 0 });

  test("plays are heard and called by the device's own voice, a turn buzzes, and one tap mutes it all", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.heard = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...args) {
        window.heard.push("noise");
        start.apply(this, args);
      };
      navigator.vibrate = () => window.heard.push("buzz");
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      speechSynthesis.getVoices = () =>
        [false, true].map((localService) => ({ lang: "zh-CN", localService }));
      speechSynthesis.speak = ({ text, voice }) => window.heard.push(voice.localService ? text : "a server");
    });
    const heard = () => page.evaluate(() => window.heard);
    await sitAt(page, position("3355679", "4TJ", "48Q"));
    await button(page, "打开声音").tap();
    await pick(page, "33");
    await button(page, "出牌").tap();
    await expect.poll(heard).toEqual(["noise", "对三", "不要", "buzz", "要不起"]);

    await button(page, "静音").tap();
    await pick(page, "55");
    await button(page, "出牌").tap();
    await expect(page.locator("[data-stage=playing] .hand > button")).toHaveCount(3);
    expect(await heard()).toHaveLength(5);
  });
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`dealing and the big moments, with reduced motion set to ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      window.seen = new Set();
      addEventListener("animationstart", ({ animationName, target }) =>
        window.seen.add(animationName === "moment" ? target.dataset.kind : animationName),
      );
    });
    const seen = () => page.evaluate(() => [...window.seen]);
    const expectSeen = (...names) =>
      expect.poll(seen).toEqual(reducedMotion === "reduce" ? [] : expect.arrayContaining(names));

    await sitAt(page, roomAfter([]));
    await expectSeen("dealt");
    await sitAt(page, position("34444", "56", "78"));
    await play(page, "4444");
    await expectSeen("bomb");
    await sitAt(page, position("BR", "56", "78"));
    await play(page, "RB");
    await page.locator(".result").waitFor();
    await expectSeen("rocket", "win");
    await expect(page.locator(".moment")).toHaveCount(0);
    const springs = ["34567", "9999", "TTT3", "AA", "J", "K", "BR"].flatMap((play) => [play, "pass", "pass"]);
    await sitAt(page, roomAfter([...AS_LANDLORD, ...springs]));
    await play(page, "2");
    await expectSeen("spring", "fly-in");

    await sitAt(page, roomOf(["R1 R2", "Y1"]));
    await page.evaluate(() => (Element.prototype.animate = () => window.seen.add("flight")));
    await tapCard(page, "R2");
    await expect(page.locator(".discards")).toHaveAccessibleName("Top card: Red 2");
    await expectSeen("flight");
  });
}
