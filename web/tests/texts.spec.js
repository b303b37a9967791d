import { readdirSync } from "node:fs";

import { expect, test } from "@playwright/test";
import { IntlMessageFormat } from "intl-messageformat";

const source = new URL("../src/", import.meta.url);

/** The names of a message's values. It throws if the message is malformed. */
function valuesOf(message) {
  const parts = new IntlMessageFormat(message, "en").getAst();
  return new Set(parts.filter((part) => part.type !== 0).map((part) => part.value));
}

const hasWords = (message) => /\p{Letter}/u.test(message.replaceAll(/\{\w+\}/g, ""));

for (const file of readdirSync(source, { recursive: true }).filter((file) => file.endsWith("texts.ts"))) {
  test(`every text of ${file} is in both languages`, async () => {
    const { texts } = await import(new URL(file, source));
    for (const [key, { en, zh }] of Object.entries(texts)) {
      expect(en, key).toMatch(/^[^\p{Script=Han}]+$/u);
      // A text that only punctuates its values has no words to translate.
      expect(zh, key).toMatch(hasWords(en + zh) ? /\p{Script=Han}|UNO/u : /\S/);
      expect(valuesOf(zh), key).toEqual(valuesOf(en));
    }
  });
}
