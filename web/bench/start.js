/**
 * The time and the bytes from opening the home page to the first card, on a first visit over slow 4G with the
 * page's CPU slowed four times. Chromium cannot slow a worker. DIST names another build of the site.
 */

import { FIRST_VISITS } from "../tests/first-visit.js";
import { staticHost } from "../tests/host.js";
import { prepare, test } from "../tests/site.js";

const SLOWDOWN = 4;
const SLOW_4G = { latency: 150, bytesPerSecond: 1_600_000 / 8 };
const RUNS = Number(process.env.RUNS ?? 3);

async function visit(browser, { ask, answer }) {
  const host = await staticHost(process.env.DIST ?? "dist", SLOW_4G);
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await prepare(page.context(), host.address, 1000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const clockAt = async (selector) =>
    (
      await page.waitForFunction(
        (selector) => document.querySelector(selector) && performance.now(),
        selector,
      )
    ).jsonValue();

  await page.goto(host.address, { waitUntil: "commit" });
  const home = await clockAt(".home");
  await ask(page);
  const [usable, bytes] = [await clockAt(answer), host.bytes()];
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  host.close();
  return {
    "home page, ms": home,
    "usable, ms": usable,
    "bytes by then": bytes,
    "bytes once offline": host.bytes(),
  };
}

for (const [name, way] of Object.entries(FIRST_VISITS)) {
  test(`first visit: ${name}`, async ({ browser }) => {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await visit(browser, way));
    const median = (figure) => Math.round(runs.map((run) => run[figure]).sort((a, b) => a - b)[RUNS >> 1]);
    console.table({
      [name]: Object.fromEntries(Object.keys(runs[0]).map((figure) => [figure, median(figure)])),
    });
  });
}
