import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { t } from "../shell/texts";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  /** What the link opens, and what it shows. */
  note: string;
  link: () => Promise<string>;
}

/** A button that makes a link, and shows it to be copied. */
export function Share({ note, link }: Props): VNode {
  const [made, setMade] = useState<string>();
  const [label, setLabel] = useState<"copy" | "copied" | "copyByHand">("copy");

  async function open(): Promise<void> {
    setLabel("copy");
    setMade(await link());
  }

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLabel("copied");
    } catch {
      setLabel("copyByHand");
    }
  }

  return (
    <>
      <Button onClick={() => void open()}>{t("share")}</Button>
      {made && (
        <Dialog title={t("share")} onClose={() => setMade(undefined)}>
          <p>{note}</p>
          <input
            class="input"
            readOnly
            aria-label={t("link")}
            value={made}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button
            kind="primary"
            icon={label === "copied" ? "check" : undefined}
            onClick={() => void copy(made)}
          >
            {t(label)}
          </Button>
        </Dialog>
      )}
    </>
  );
}
