import { FIRST_VISITS } from "./first-visit.js";
import { staticHost } from "./host.js";
import { expect, prepare, test } from "./site.js";

const BUDGET = 1_200_000;

for (const [name, { ask, answer }] of Object.entries(FIRST_VISITS)) {
  test(`${name} starts within 1.2 MB, and only then is the rest stored for going offline`, async ({
    browser,
  }) => {
    let haveAsked, haveAnswer, needed;
    const asked = new Promise((resolve) => (haveAsked = resolve));
    const answered = new Promise((resolve) => (haveAnswer = resolve));
    // As on a slow network, the engines come after the taps. Nothing else comes until they have answered.
    const host = await staticHost("dist", {
      async before(path, bytes) {
        if (path.includes("/light-")) {
          await asked;
          needed ??= [...host.sent, { path, bytes }];
        } else if (needed) await answered;
      },
    });
    const page = await browser.newPage({ serviceWorkers: "allow" });
    const faults = await prepare(page.context(), host.address, 0);
    try {
      await page.goto(host.address);
      await ask(page);
      haveAsked();
      await page.locator(answer).first().waitFor();
      haveAnswer();
      const total = needed.reduce((sum, { bytes }) => sum + bytes, 0);
      console.log(`${name} has started with ${total} bytes.`);
      expect(total).toBeLessThanOrEqual(BUDGET);
      expect(needed.map(({ path }) => path)).not.toContain("/sw.js");

      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const large = host.sent.filter(({ bytes }) => bytes > 20_000).map(({ path }) => path);
      expect(large).toEqual([...new Set(large)]);
      if (name !== "Dou Dizhu") expect(large.join()).not.toContain("weights");
      expect(faults).toEqual([]);
    } finally {
      await page.close();
      host.close();
    }
  });
}
