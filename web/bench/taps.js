/**
 * How long a tap takes to show, with the page's CPU slowed four times and the strongest bots thinking.
 * It runs from the touch to the end of the first frame that has the tap's effect.
 * With TRACE=1 it also leaves a trace for Chromium's performance panel in test-results.
 */

import { loadavg } from "node:os";

import { ddz, uno } from "games-sim";

import * as unoTable from "../src/screens/uno/testing.js";
import { button, CORNER, hurry, sitAt, stage, test } from "../tests/site.js";

const SLOWDOWN = 4;
const SEEDS = [1, 2, 3];
const TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"];

test.use({ pace: 450, reducedMotion: "no-preference" });
test.setTimeout(0);

/** Has the next tap timed, until what `selector` finds has changed and been painted. */
function timeNextTap(selector) {
  const look = () => [...document.querySelectorAll(selector)].map((element) => element.outerHTML).join();
  window.timed = new Promise((resolve) => {
    function onLift({ timeStamp }) {
      const check = () =>
        look() === before
          ? requestAnimationFrame(check)
          : setTimeout(() => resolve(performance.measure(selector, { start: timeStamp }).duration));
      requestAnimationFrame(check);
    }
    const before = look();
    addEventListener("pointerup", onLift, { once: true, capture: true });
  });
}

/** Has `play` go through a game for each seed, and prints how long the taps took that it had timed. */
function timeTaps(title, roomOf, play) {
  test(`taps: ${title}`, async ({ page, context, browser }, { outputDir }) => {
    const times = {};
    async function time(name, target, effect) {
      await target.tap({ ...CORNER, trial: true });
      const { x, y } = await target.boundingBox();
      await page.waitForTimeout(450);
      await hurry(page);
      await page.evaluate(timeNextTap, effect);
      await page.touchscreen.tap(x + CORNER.position.x, y + CORNER.position.y);
      (times[name] ??= []).push(await page.evaluate(() => window.timed));
      await hurry(page, false);
    }

    const session = await context.newCDPSession(page);
    if (process.env.TRACE)
      await browser.startTracing(page, { path: `${outputDir}/trace.json`, categories: TRACED });
    for (const seed of SEEDS) {
      await sitAt(page, roomOf(seed));
      if (await button(page, "Turn the sound on").count()) await button(page, "Turn the sound on").tap();
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      while ((await stage(page)) !== "result") await play(page, time);
    }
    if (process.env.TRACE) await browser.stopTracing();

    const rows = Object.entries(times).map(([tap, all]) => {
      const at = (share) => Math.round(all.toSorted((a, b) => a - b)[Math.ceil(all.length * share) - 1]);
      return { tap, taps: all.length, median: at(0.5), "95%": at(0.95), worst: at(1) };
    });
    console.table(rows);
    console.log(
      `Milliseconds, with the CPU slowed ${SLOWDOWN} times. The load average is ${loadavg()[0].toFixed(1)}.`,
    );
  });
}

timeTaps(
  "Dou Dizhu",
  (seed) => ddz.Room.fromGame(new ddz.Game({ seed, landlord: 1 }), { bots: ["search"], seed }),
  async (page, time) => {
    await time("Hint, until its move shows", button(page, "Hint"), ".hint-line");
    await page.locator(".hint-line").waitFor();
    const move = page.locator(".actions > :is([data-advised], .primary[aria-disabled=false])");
    await time("Play or Pass, until it lies on the table", move, ".deed.self");
    if (await page.locator("[data-stage=waiting] .hand > button").count())
      await time(
        "Picking a card while a bot thinks",
        page.locator(".hand > button").first(),
        ".hand > [aria-pressed=true]",
      );
  },
);

timeTaps(
  "UNO",
  (seed) => new uno.Room({ players: 4, handSize: 7, seed }),
  async (page, time) => {
    const card = page.locator('[data-stage=turn] [data-playable]:not([data-card^="W"])').first();
    if (await card.count()) await time("Playing a UNO card, until it is on the pile", card, ".discards");
    else await unoTable.move(page);
  },
);
