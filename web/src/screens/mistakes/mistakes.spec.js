import { button, expect, link, NEVER, test } from "../../../tests/site.js";
import { expectRanks } from "../../study/testing.js";
import { pick } from "../ddz/testing.js";
import { BLUNDER } from "../review/testing.js";
import { openProblem } from "./testing.js";

test.use({ pace: NEVER });

test("a mistake is set with the other hands hidden, and comes back until it is put right", async ({
  page,
}) => {
  await openProblem(page, BLUNDER);
  await expectRanks(page, 1).toBe("RB8");
  await expect(page.locator(".board-hand")).toHaveCount(1);

  await button(page, "Pass").tap();
  await expect(page.getByRole("status")).toContainText("It will come back");
  await expect(page.locator(".reason")).toContainText("is a sure win");
  await button(page, "Next").tap();

  await pick(page, "8");
  await button(page, "Play").tap();
  await expect(page.getByRole("alert")).toContainText("same shape");
  await page.reload();
  await pick(page, "BR");
  await button(page, "Play").tap();
  await expect(page.getByRole("status")).toContainText("RightYour answer");
  await button(page, "Done").tap();
  await expect(page.getByText("You have put 1 right")).toBeVisible();
  await expect(link(page, "Review a deal")).toBeVisible();
});
