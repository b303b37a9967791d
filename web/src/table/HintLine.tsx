import type { VNode } from "preact";

import { settings } from "../lib/settings";
import { Switch } from "../ui/Fields";
import { Prospects } from "./Prospects";
import { t } from "./texts";
import type { Hint } from "./useHints";

interface Props {
  hint: Hint;
  /** The name of a move that picks no cards. */
  label?: string;
  isAsPeasant?: boolean;
}

/** A hint's rank and prospects, unless those are switched off. */
export function HintLine({ hint: { suggestion, place }, label, isAsPeasant }: Props): VNode | null {
  const hasFigures = settings.value.figures && suggestion.win !== undefined && !suggestion.ends_deal;
  if (!hasFigures && !label) return null;
  return (
    <p class="notice hint-line" role="status">
      <span>{!hasFigures ? t("hint") : place ? t("nth", { number: place + 1 }) : t("best")}</span>
      {label && <b>{label}</b>}
      {hasFigures && <Prospects advice={suggestion} isAsPeasant={isAsPeasant} />}
    </p>
  );
}

export function FiguresSwitch(): VNode {
  return (
    <Switch
      label={t("figures")}
      note={t("figuresNote")}
      value={settings.value.figures}
      onChange={(figures) => settings.change({ figures })}
    />
  );
}
