import { settled } from "../../study/testing.js";
import { fixture, jumpTo, submit } from "./testing.js";
import { texts } from "./texts.ts";

export const sights = {
  async "contest-error"(page, language) {
    await submit(page, "ddz", "3\nA A A 2 3 3 4 Z 5 8 10 J J K K", language);
    await page.getByRole("alert").waitFor();
  },

  async "contest-uno"(page, language) {
    await submit(page, "uno", fixture("uno/played-card-is-drawn-again"), language);
    await jumpTo(page, 5);
    await settled(page);
  },

  async "contest-ddz"(page, language) {
    await submit(page, "ddz", fixture("ddz/sample"), language);
    await jumpTo(page, 5);
    await page.getByLabel(texts.yourTrace[language], { exact: true }).fill("1 3");
    await page.locator(".parting").waitFor();
  },

  async "contest-codenames"(page, language) {
    await submit(page, "codenames", fixture("codenames/sample"), language);
    await settled(page);
  },
};
