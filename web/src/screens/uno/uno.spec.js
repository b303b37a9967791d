import { uno } from "games-sim";

import {
  button,
  doubleTap,
  expect,
  held,
  hurry,
  link,
  movesMade,
  NEVER,
  openFile,
  reloadUnchanged,
  sitAt,
  stage,
  stored,
  tabTo,
  tapAt,
  test,
} from "../../../tests/site.js";
import { percent } from "../../lib/i18n.ts";
import { advise } from "./calls.ts";
import { move, playedUntil, playOut, roomOf, tapCard } from "./testing.js";

const buttons = (page) => page.locator(".actions > .button", { hasNotText: "Hint" });
const alert = (page) => page.getByRole("alert");

test("a table is set up with up to ten seats, names that stay text, house rules and a match", async ({
  page,
}) => {
  const name = "<b>{a}</b>&'";
  await page.goto("./#/uno");
  await expect(button(page, "Remove seat 1")).toBeDisabled();
  for (let seats = 4; seats < 10; seats++) await button(page, "Add a seat").tap();
  await expect(button(page, "Add a seat")).toBeDisabled();
  await page.getByRole("textbox", { name: "Name of seat 2" }).fill(name);
  await page.getByRole("group", { name: "Who has seat 2" }).getByRole("radio", { name: "Person" }).tap();
  await page.getByRole("radio", { name: "To 500" }).tap();
  await expect(page.getByRole("radio", { name: "Strong" })).toBeChecked();
  await page.getByRole("radio", { name: "Steady" }).tap();
  await expect(page.getByRole("switch", { checked: true })).toHaveAccessibleName("Call UNO");
  for (const rule of await page.getByRole("switch").all()) await rule.check();
  await page.reload();
  await button(page, "Deal").tap();

  await expect(page.locator(".player")).toHaveCount(10);
  await expect(page.locator('[data-seat="2"] bdi')).toHaveText(name);
  const room = uno.Room.fromJSON(await stored(page));
  expect(room.people).toEqual([1, 2]);
  expect(new Set(room.bots)).toEqual(new Set([null, "heuristic"]));
  expect(room.view(1).target).toBe(500);
  expect([...room.game().rules.house].sort()).toEqual([...uno.HOUSE_RULES].sort());
});

for (const [title, options] of Object.entries({
  "the official rules": { players: 4 },
  "every house rule": { players: 5, house: uno.HOUSE_RULES, handSize: 4 },
  "two people and a bot": { players: 3, people: [1, 2], house: ["call-uno", "jump-in"], handSize: 3 },
})) {
  test(`a whole game by touch, with ${title}, and the next`, async ({ page }) => {
    await sitAt(page, new uno.Room({ bots: ["heuristic"], ...options, seed: 4 }));
    await playOut(page);
    const room = uno.Room.fromJSON(await stored(page));
    await expect(page.locator("[data-winner] > b")).toHaveText(
      String(room.scores[room.game().winners[0] - 1]),
    );
    await button(page, "Play again").tap();
    await expect(page.locator(".table-facts")).toHaveText("Game 2");
  });
}

test("the rivals sit evenly round the piles, however many they are", async ({ page }) => {
  for (const players of [2, 3, 4, 7, 10]) {
    await sitAt(page, new uno.Room({ players, bots: ["heuristic"], seed: 1 }));
    const offsets = await page.locator(".rivals .portrait").evaluateAll((portraits) =>
      portraits.map((portrait) => {
        const { left, right } = portrait.getBoundingClientRect();
        return (left + right - innerWidth) / 2;
      }),
    );
    expect(offsets).toHaveLength(players - 1);
    offsets.forEach((offset, index) => expect(offset).toBeCloseTo(-offsets.at(-1 - index), -1));
  }
});

test("a whole game by keyboard alone", async ({ page }) => {
  await sitAt(
    page,
    new uno.Room({
      bots: ["heuristic"],
      players: 3,
      people: [1, 2],
      house: ["seven-zero"],
      handSize: 4,
      seed: 6,
    }),
  );
  await tabTo(page, button(page, "Show cards"));
  // The focus is always on a move that can be made.
  while ((await stage(page)) !== "result") {
    await expect(page.locator(":is(.primary, .color, .swap, [data-playable]):focus")).toBeVisible();
    await page.keyboard.press("Enter");
  }
  await expect(button(page, "Play again")).toBeFocused();
});

test("a match stops after each game, through reloads, and its link opens in a fresh profile", async ({
  page,
  browser,
}) => {
  await sitAt(page, new uno.Room({ bots: ["heuristic"], players: 2, target: 60, handSize: 2, seed: 3 }));
  let games = 0;
  do {
    if (games++) await button(page, "Next game").tap();
    await reloadUnchanged(page);
    await expect(button(page, "Undo")).toBeDisabled();
    await playOut(page);
    await expect(page.locator(".table-facts")).toHaveText(`Game ${games} · to 60`);
    await reloadUnchanged(page);
  } while (await button(page, "Next game").count());
  expect(games).toBeGreaterThan(1);
  await expect(page.getByRole("heading", { name: "won the match" })).toBeVisible();

  await button(page, "Share").tap();
  const fresh = await browser.newPage();
  await fresh.goto(await page.getByRole("textbox").inputValue());
  await expect(fresh.locator(".standings li > b")).toHaveText(
    await page.locator(".standings li > b").allTextContents(),
  );
  await fresh.close();
});

test("between two people the hands are covered, after a reload too", async ({ page }) => {
  const pages = [];
  for (const second of ["G1 G2 G3", "R9 W Y4"]) {
    await sitAt(page, roomOf(["R1 R2 Y3", second], { people: [1, 2], names: ["Ann", "Bo"] }));
    await button(page, "Show cards").tap();
    await tapCard(page, "R1");
    await expect(page.getByRole("heading", { name: "Pass the device to Bo" })).toBeVisible();
    await stage(page);
    pages.push(await page.locator("body").innerHTML());
  }
  expect(pages[0]).toBe(pages[1]);

  await button(page, "Show cards").tap();
  await expect.poll(() => held(page)).toEqual(["R9", "Y4", "W"]);
  await page.reload();
  expect(await stage(page)).toBe("cover");
  expect(await held(page)).toEqual([]);
});

test("a person without the device can catch and jump in, and trying tells nothing beforehand", async ({
  page,
}) => {
  const options = {
    people: [1, 2, 3],
    names: ["Ann", "Bo", "Cy"],
    house: ["call-uno", "jump-in"],
    moves: ["R1"],
  };
  await sitAt(page, roomOf(["R1 Y3", "G1 G2 G3", "R1 Y4 Y5"], options));
  await expect(page.getByRole("heading", { name: "Pass the device to Bo" })).toBeVisible();
  await button(page, "Catch Ann").tap();
  await button(page, "Cy").tap();
  await expect(
    page.getByRole("group", { name: "Ann" }).getByRole("img", { name: "3 cards left" }),
  ).toBeVisible();

  await button(page, "Jump in").tap();
  await button(page, "Ann").tap();
  await expect(alert(page)).toContainText("needs the very same card");
  await button(page, "Jump in").tap();
  await button(page, "Cy").tap();
  await expect.poll(() => movesMade(page)).toEqual(["1:R1", "3:catch 1", "3:R1"]);
});

test("however quick the pace, there is a fair moment to call or to jump in", async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    window.storedAt = [];
    Storage.prototype.setItem = function (...args) {
      window.storedAt.push(performance.now());
      setItem.apply(this, args);
    };
  });
  // In each room a bot moves first, so that the moment is not merely the time that its worker takes to start.
  for (const [hands, house, cards, last] of [
    [["R1 R2 Y3", "R4 G3 G6 G7"], "call-uno", ["R1", "R2"], "2:catch 1"],
    [["R1 R2 Y3", "R2 G3 G4", "R8 Y7 Y8"], "jump-in", ["R1"], "3:R8"],
  ]) {
    await sitAt(page, roomOf(hands, { house: [house] }));
    for (const card of cards) await stage(page).then(() => tapCard(page, card));
    await expect.poll(() => movesMade(page)).toContain(last);
    const times = await page.evaluate(() => window.storedAt.splice(0));
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    expect(Math.max(...gaps.slice(-2))).toBeGreaterThan(1900);
  }
});

test("a match is listed by its own game and score, and its file opens on the game under way", async ({
  page,
}) => {
  const room = playedUntil(
    new uno.Room({ bots: ["heuristic"], players: 2, target: 60, handSize: 2, seed: 1 }),
    () => false,
  );
  room.nextDeal();
  playedUntil(
    room,
    () => room.scene(1).game_number === 2 && !room.scene(1).result && room.awaited.seat === 1,
  );
  await openFile(page, room.save());
  expect(await stage(page)).not.toBe("result");
  await link(page, "Home").tap();
  await expect(page.locator(".table-list li")).toContainText("Deal 2");
  await expect(page.locator(".table-list li a > b")).toHaveText(
    new RegExp(`^\\+?${room.view(1).scores[0]}$`),
  );
  expect(room.scores[0]).not.toBe(room.view(1).scores[0]);
});

test("a link to a table's later game shows the scores that its sender saw", async ({ page }) => {
  const room = playedUntil(
    new uno.Room({ bots: ["heuristic"], players: 3, handSize: 2, seed: 3 }),
    () => false,
  );
  room.nextDeal();
  await sitAt(
    page,
    playedUntil(room, () => false),
  );
  const scores = await page.locator(".standings li > b").allInnerTexts();
  await button(page, "Share").tap();
  await page.goto(await page.getByRole("textbox").inputValue());
  await expect(buttons(page)).toHaveText(["Share"]);
  await expect(page.locator(".standings li > b")).toHaveText(scores);
  await expect(page.locator(".standings")).not.toContainText("You");
});

test("every hint is a move that can be made, and a wild's has a colour even when a call is due", () => {
  const { move } = advise(roomOf(["W4 G1", "Y1 Y2"], { house: ["call-uno"] }).save(), 1).find(
    ({ move }) => move !== "draw",
  );
  expect(move).toMatch(/^W4:[RYGB]$/);
  for (const house of [[], uno.HOUSE_RULES]) {
    const room = new uno.Room({ bots: ["heuristic"], players: 3, handSize: 3, house, target: 60, seed: 1 });
    playedUntil(room, () => {
      const hints = room.awaited.type === "person" ? advise(room.save(), 1) : [];
      expect(hints.filter(({ move }) => !room.check(move, 1).ok)).toEqual([]);
    });
  }
});

test("a person who does not call UNO is caught", async ({ page }) => {
  await sitAt(page, roomOf(["R1 Y3", "G3 G4 R9"], { house: ["call-uno"] }));
  await tapCard(page, "R1");
  await expect.poll(() => held(page)).toEqual(["Y3", "B1", "B1"]);
});

test.describe("with the bots held still", () => {
  test.use({ pace: NEVER });

  test("a wrong card is refused with its reason", async ({ page }) => {
    for (const [hands, options, card, reason] of [
      [["G1 R2", "Y1"], {}, "G1", "Play a red card, the same face or a wild"],
      [["W4 R2", "Y1"], { house: ["no-bluffing"] }, "W4", "No +4 while you hold the colour in force"],
      [["RS", "Y1"], { house: ["number-finish"] }, "RS", "Your last card must be a number"],
      [["R1 R2 R3", "R+ Y1"], { moves: ["R1", "R+"], house: ["stacking"] }, "R2", "does not answer the +2"],
      [["R1 R2", "Y1"], { moves: ["R1"] }, "R2", "It is not your turn yet"],
    ]) {
      await sitAt(page, roomOf(hands, options));
      const before = await stored(page);
      await tapCard(page, card);
      await expect(alert(page)).toContainText(reason);
      expect(await stored(page)).toBe(before);
    }
  });

  test("a wild can be put back, warns of a bluff, and is undone with its colour", async ({ page }) => {
    await sitAt(page, roomOf(["W4 R2 G1", "Y1 Y2"]));
    await tapCard(page, "W4");
    await expect(page.getByText("this is a bluff")).toBeVisible();
    await button(page, "Cancel").tap();
    await tapCard(page, "W4");
    await button(page, "Green").tap();
    await expect(page.locator(".color-chip")).toHaveText("Green");
    await button(page, "Undo").tap();
    await expect.poll(() => held(page)).toEqual(["R2", "G1", "W4"]);
  });

  test("hints step through the engine's moves, and a wild's hint has its colour", async ({ page }) => {
    const room = roomOf(["W R2 G1 G7 G8", "Y1 Y2 Y3"]);
    await sitAt(page, room);
    const { advice } = room.hint(1);
    expect(advice.map(({ move }) => move).sort()).toEqual(["R2", "W", "draw"]);
    const labels = { R2: "Red 2", W: "Wild → Green", draw: "Draw" };
    for (const { move, win } of advice) {
      await button(page, "Hint").tap();
      await expect(page.locator(".hint-line")).toContainText(`${labels[move]}wins about ${percent(win)}`);
      expect(await held(page, "[data-playable]")).toEqual(move === "draw" ? [] : [move]);
      if (move !== "W") continue;
      await tapCard(page, "W");
      await expect(page.locator(".color[data-advised]")).toHaveText("Green");
      await button(page, "Cancel").tap();
    }
  });

  test("a bluff can be challenged", async ({ page }) => {
    await sitAt(page, roomOf(["R1 G1 G2", "W4 R9 Y1"], { moves: ["R1", "W4:Y"] }));
    await expect(buttons(page)).toHaveText(["Challenge", "Draw 4"]);
    await reloadUnchanged(page);
    await button(page, "Challenge").tap();
    await expect(page.getByRole("log")).toContainText("You challenged, and it was a bluff");
  });

  test("a challenge that fails says so beside its six cards", async ({ page }) => {
    await sitAt(page, roomOf(["R1 G1 G2", "W4 Y9 Y1"], { moves: ["R1", "W4:Y"] }));
    await button(page, "Challenge").tap();
    await expect(page.getByRole("log")).toContainText("You challenged, but it was honestYou drew 6");
  });

  test("the call button stays put, through a wild's colour and a tap that follows the card at once", async ({
    page,
  }) => {
    await sitAt(page, roomOf(["W Y3", "G3 G4"], { house: ["call-uno"] }));
    const place = await button(page, "UNO!").boundingBox();
    await tapCard(page, "W");
    expect(await button(page, "UNO!").boundingBox()).toEqual(place);
    // Both presses are made before the worker can answer the first.
    await button(page, "Green").evaluate((green) => {
      green.click();
      document.querySelector(".call").click();
    });
    await expect(page.locator(".self .called")).toBeVisible();
    expect(await button(page, "UNO!").boundingBox()).toEqual(place);
  });

  test.describe("at a shared device", () => {
    const pair = { people: [1, 2], names: ["Ann", "Bo"] };

    test("a tap where the call button was calls, and catches nobody", async ({ page }) => {
      await sitAt(page, roomOf(["R1 Y3", "G3 G4"], { ...pair, house: ["call-uno"] }));
      await button(page, "Show cards").tap();
      await page.locator(".hand").waitFor();
      const { x, y } = await button(page, "UNO!").boundingBox();
      await tapCard(page, "R1");
      await button(page, "Catch Ann").waitFor();
      await hurry(page);
      await tapAt(page, { x: x + 30, y: y + 20 }, Date.now());
      await expect.poll(() => movesMade(page)).toEqual(["1:R1", "1:uno"]);
    });

    test("a second tap on a card, or a held Enter, does not show the next hand", async ({ page }) => {
      const room = roomOf(["R1 R2 R3 Y1 Y2 G1 G5 B7 B8", "G3 G4"], pair);
      await sitAt(page, room);
      const reveal = await button(page, "Show cards").boundingBox();
      await button(page, "Show cards").tap();
      await page.locator(".hand").waitFor();
      const [point, time] = [{ x: reveal.x + 8, y: reveal.y + 20 }, Date.now()];
      const card = await page.locator('[data-card="G5"]').boundingBox();
      point.x = Math.max(point.x, card.x + 4);
      await tapAt(page, point, time);
      await page.getByText("Pass the device to Bo").waitFor();
      await hurry(page);
      await tapAt(page, point, time + 200);
      await hurry(page, false);
      await expect(button(page, "Show cards")).toBeVisible();

      await sitAt(page, room);
      await button(page, "Show cards").press("Enter");
      await expect(page.locator("[data-playable]:focus")).toBeVisible();
      await page.keyboard.down("Enter");
      await expect(button(page, "Show cards")).toBeFocused();
      await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      await button(page, "Menu").tap();
      expect(await held(page)).toEqual([]);
    });

    test("a hand is covered while the bots follow it", async ({ page }) => {
      await sitAt(page, roomOf(["R1 Y3 Y4", "G3 G4", "G6 G7"], { people: [1, 3] }));
      await button(page, "Show cards").tap();
      await tapCard(page, "R1");
      await expect(page.getByText("The hands are covered")).toBeVisible();
      expect(await held(page)).toEqual([]);
    });

    test("a card that was drawn and cannot be played is seen before the cover", async ({ page }) => {
      await sitAt(page, roomOf(["G1 Y3", "G3 G4"], pair));
      await button(page, "Show cards").tap();
      await button(page, "Draw").tap();
      await expect(page.getByRole("log")).toContainText("Ann drew 1: Blue 1");
      expect(await held(page)).toEqual(["Y3", "G1", "B1"]);
      await button(page, "Cover my hand").tap();
      await expect(page.getByText("Pass the device to Bo")).toBeVisible();
      await expect(page.getByRole("log")).not.toContainText("Blue");
    });
  });

  test("a +4 stacks on a +2 under mixed stacking", async ({ page }) => {
    await sitAt(page, roomOf(["R1 W4 G2", "R+ Y1 Y2"], { house: ["mixed-stacking"], moves: ["R1", "R+"] }));
    await tapCard(page, "W4");
    await button(page, "Blue").tap();
    await expect(page.locator(".owed")).toHaveText("+6");
  });

  test("a 7 swaps hands with the seat that is tapped", async ({ page }) => {
    await sitAt(page, roomOf(["R7 G1 G2", "Y1", "Y8 Y9"], { house: ["seven-zero"] }));
    await tapCard(page, "R7");
    await reloadUnchanged(page);
    await button(page, "Swap with Daisy").tap();
    await expect.poll(() => held(page)).toEqual(["Y8", "Y9"]);
  });

  test("UNO can be called before the card, or after it while a bot waits", async ({ page }) => {
    for (const calledFirst of [true, false]) {
      await sitAt(page, roomOf(["R1 Y3", "G3 G4"], { house: ["call-uno"] }));
      if (calledFirst) await button(page, "UNO!").tap();
      await tapCard(page, "R1");
      if (!calledFirst) await button(page, "UNO!").tap();
      await expect(page.locator(".self .called")).toBeVisible();
    }
  });

  test("the call button is lit only if one of the last two cards can be played", async ({ page }) => {
    for (const [hand, lit] of [
      ["R1 Y3", 1],
      ["G1 Y3", 0],
    ]) {
      await sitAt(page, roomOf([hand, "G3 G4"], { house: ["call-uno"] }));
      await expect.poll(async () => (await held(page)).sort().join(" ")).toBe(hand);
      await expect(page.locator(".call[data-due]")).toHaveCount(lit);
    }
  });

  test("a jump in is made with its button", async ({ page }) => {
    await sitAt(page, roomOf(["R1 R2 Y3", "R2 G3", "Y7 Y8"], { house: ["jump-in"], moves: ["R1", "R2"] }));
    await button(page, "Jump in").tap();
    await expect.poll(() => held(page)).toEqual(["Y3"]);
  });

  test("a draw goes on to a match, which forced play leaves no choice about", async ({ page }) => {
    const house = ["draw-until-playable", "forced-play"];
    await sitAt(page, roomOf(["G1", "Y1 Y2"], { house, pile: ["B1", "B2", "R9", "B3"] }));
    await move(page);
    await expect(buttons(page)).toHaveText(["Play it"]);
    await reloadUnchanged(page);
    expect(await held(page)).toEqual(["R9", "G1", "B1", "B2"]);
  });

  test("a double tap on Draw does not also decide about the drawn card", async ({ page }) => {
    await sitAt(page, roomOf(["G1", "Y1 Y2"], { pile: ["R9", "B3"] }));
    await doubleTap(page, button(page, "Draw"), () =>
      expect(buttons(page)).toHaveText(["Keep it", "Play it"]),
    );
    expect(await stage(page)).toBe("drawn");
    expect(await movesMade(page)).toEqual(["1:draw"]);
  });
});
