/** The quickest way from the home page into each part of the site, for a visitor who has nothing stored. */

import { button, link } from "./site.js";

const deal = (game) => async (page) => {
  await page.locator(`a[href="#/${game}"]`).tap();
  await button(page, "Deal").tap();
};

/** `ask` makes the taps, none of which waits for the engines. What `answer` finds shows that they work. */
export const FIRST_VISITS = {
  "Dou Dizhu": { ask: deal("ddz"), answer: ".hand > button" },
  UNO: { ask: deal("uno"), answer: ".hand > button" },
  Endgames: {
    async ask(page) {
      await page.locator('a[href="#/endgames"]').tap();
      await link(page, "Start with stage 1").tap();
    },
    answer: ".hand > button",
  },
  Contest: {
    async ask(page) {
      await page.locator('a[href="#/contest"]').tap();
      await button(page, "Sample").tap();
      await button(page, "Solve").tap();
    },
    answer: "input[type=number]",
  },
};
