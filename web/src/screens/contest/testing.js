import { readFileSync } from "node:fs";

import { button } from "../../../tests/site.js";
import { texts } from "./texts.ts";

export const fixture = (name) => readFileSync(new URL(`../../../../fixtures/${name}.txt`, import.meta.url));

export async function chooseProblem(page, problem, language = "en") {
  await page.goto("./#/contest");
  await page.getByRole("radio", { name: texts[problem][language] }).check();
}

export async function submit(page, problem, input, language = "en") {
  await chooseProblem(page, problem, language);
  await page.getByRole("textbox").fill(String(input));
  await button(page, texts.solve[language]).tap();
}

export async function jumpTo(page, step) {
  await page.getByRole("spinbutton").fill(String(step));
  await page.keyboard.press("Enter");
}
