import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";

export type Language = "zh" | "en";

/** ICU messages, each in both languages side by side, so that neither can be forgotten. */
export type Texts<Key extends string = string> = Record<Key, Record<Language, string>>;

export type Translate<Key> = (key: Key, values?: Record<string, string | number>) => string;

/** Whatever draws a text reads this, and so is drawn again in a new language. */
export const language = signal<Language>("en");

export function translator<Key extends string>(texts: Texts<Key>): Translate<Key> {
  const formats = new Map<string, IntlMessageFormat>();
  return (key, values) => {
    const message = texts[key][language.value];
    if (!values) return message;
    const format = formats.get(message) ?? new IntlMessageFormat(message, language.value);
    formats.set(message, format);
    return String(format.format(values));
  };
}

/** A score with its sign, which is the same in both languages. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

/** The mean score that a move promises. */
export function meanPoints(points: number): string {
  return signed(Number(points.toFixed(1)));
}

/** It rounds as a text's `percent` does. Multiplying by 100 would make 28% of 0.285. */
export function percent(share: number): string {
  return share.toLocaleString(language.value, { style: "percent" });
}

export function dateAndTime(time: number): string {
  const style = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" } as const;
  return new Date(time).toLocaleString(language.value, style);
}
