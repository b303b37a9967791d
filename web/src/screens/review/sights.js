import { BLUNDER, judged, roomAfter } from "./testing.js";

export const sights = {
  async "review-mistake"(page) {
    await judged(page, roomAfter());
    await page.getByRole("slider").fill(String(BLUNDER));
  },

  async "review-list"(page) {
    await page.goto("./#/review");
    await page.locator(".table-list").waitFor();
  },
};
