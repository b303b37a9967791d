import "./Toasts.css";

import type { VNode } from "preact";

import { Cell, useCell } from "../lib/cell";
import { t } from "../shell/texts";
import { IconButton } from "./Button";

const shown = new Cell<(() => string)[]>([]);

/** Says something above every screen until it is closed, in whichever language is chosen by then. */
export function toast(message: () => string): void {
  shown.set([...shown.value.filter((other) => other() !== message()), message]);
}

export function Toasts(): VNode {
  const messages = useCell(shown);
  const close = (message: () => string): void => shown.set(messages.filter((other) => other !== message));
  return (
    <div class="toasts" aria-live="polite">
      {messages.map((message) => (
        <div class="toast" key={message()}>
          <p>{message()}</p>
          <IconButton icon="close" label={t("close")} onClick={() => close(message)} />
        </div>
      ))}
    </div>
  );
}
