import type { VNode } from "preact";

import { useKeys } from "../lib/keyboard";
import { IconButton } from "../ui/Button";
import { t } from "./texts";

interface Props {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

/** Steps through a game by buttons, a slider, or the arrows, Home and End. */
export function Stepper({ label, value, min = 0, max, onChange }: Props): VNode {
  const go = (to: number): void => onChange(Math.min(Math.max(to, min), max));
  useKeys((key) => {
    const to = { arrowleft: value - 1, arrowright: value + 1, home: min, end: max }[key];
    if (to !== undefined) go(to);
  });
  return (
    <div class="stepper">
      <IconButton icon="first" label={t("first")} disabled={value <= min} onClick={() => go(min)} />
      <IconButton icon="back" label={t("previous")} disabled={value <= min} onClick={() => go(value - 1)} />
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="next" label={t("next")} disabled={value >= max} onClick={() => go(value + 1)} />
      <IconButton icon="last" label={t("last")} disabled={value >= max} onClick={() => go(max)} />
    </div>
  );
}
