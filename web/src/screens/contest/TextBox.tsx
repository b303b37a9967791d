import type { VNode } from "preact";

import { t as study } from "../../study/texts";
import { Button } from "../../ui/Button";
import { t } from "./texts";

/** A browser takes seconds to lay out the largest inputs, so text past this length is treated as a file. */
export const MAX_SHOWN = 20_000;

/** Well past the largest input or trace of any problem. */
export const MAX_BYTES = 64e6;

interface Props {
  label: string;
  placeholder: string;
  value: string | Blob;
  onText: (text: string) => void;
  onFile: (file: Blob) => void;
}

/** Text that is typed or pasted, or the file that stands in its place. */
export function TextBox({ label, placeholder, value, onText, onFile }: Props): VNode {
  if (typeof value !== "string") {
    return (
      <div class="attached">
        <span>
          <b class="ellipsis">{value instanceof File ? value.name : t("longText")}</b>
          <span class="note">
            {value.size > MAX_BYTES ? study("too-large") : t("bytes", { count: value.size })}
          </span>
        </span>
        <Button onClick={() => onText("")}>{t("remove")}</Button>
      </div>
    );
  }
  return (
    <textarea
      class="input code"
      rows={5}
      wrap="off"
      aria-label={label}
      placeholder={placeholder}
      spellcheck={false}
      autocapitalize="off"
      value={value}
      onInput={({ currentTarget: { value } }) =>
        value.length > MAX_SHOWN ? onFile(new Blob([value])) : onText(value)
      }
      onPaste={(event) => {
        const { value, selectionStart, selectionEnd } = event.currentTarget;
        const whole =
          value.slice(0, selectionStart) + event.clipboardData?.getData("text") + value.slice(selectionEnd);
        if (whole.length <= MAX_SHOWN) return;
        event.preventDefault();
        onFile(new Blob([whole]));
      }}
    />
  );
}
