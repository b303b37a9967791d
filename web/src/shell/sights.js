import { ddz, uno } from "games-sim";

import { button, openFile, sitAt } from "../../tests/site.js";
import { texts } from "./texts.ts";

export const sights = {
  async home(page) {
    await page.goto("./#/");
    await page.locator(".tile").first().waitFor();
  },

  async "home-with-tables"(page) {
    await sitAt(page, new uno.Room({ players: 4, seed: 1 }));
    await sitAt(page, new ddz.Room({ seed: 1 }));
    await page.goto("./#/");
    await page.locator(".table-list").waitFor();
  },

  async settings(page, language) {
    await page.goto("./#/");
    await button(page, texts.settings[language]).tap();
  },

  async "damaged-link"(page) {
    await page.goto("./#/open/eJyrVkrLL8pN");
    await page.getByRole("alert").waitFor();
  },

  async "damaged-file"(page) {
    await openFile(page, "{}");
    await page.getByRole("alert").waitFor();
  },
};
