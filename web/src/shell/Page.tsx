import "./Page.css";

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { href } from "../lib/router";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { SettingsFields } from "./SettingsFields";
import { t } from "./texts";

export function useTitle(title: string): void {
  useLayoutEffect(() => void (document.title = title), [title]);
}

export function HomeLink(): VNode {
  return (
    <a class="icon-button" href={href()} aria-label={t("home")} title={t("home")}>
      <Icon name="back" />
    </a>
  );
}

export function SettingsButton(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t("settings")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("settings")} onClose={() => setOpen(false)}>
          <SettingsFields />
        </Dialog>
      )}
    </>
  );
}

/** An ordinary page that scrolls, under a bar with its title. */
export function Page({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useTitle(title);
  return (
    <div class="page">
      <header class="page-bar">
        <HomeLink />
        <h1>{title}</h1>
        <SettingsButton />
      </header>
      <main>{children}</main>
    </div>
  );
}

/** A page that says what went wrong. `children` are other ways out than the home page. */
export function Problem({ message, children }: { message: string; children?: ComponentChildren }): VNode {
  return (
    <Page title={t("problem")}>
      <div class="panel problem">
        <Icon name="warning" />
        <p role="alert">{message}</p>
        <div class="buttons">
          {children}
          <Button kind="primary" href={href()}>
            {t("home")}
          </Button>
        </div>
      </div>
    </Page>
  );
}

export function Loading(): VNode {
  return (
    <main class="loading felt">
      <span class="spinner" />
      <h1 aria-live="polite">{t("loading")}</h1>
    </main>
  );
}
