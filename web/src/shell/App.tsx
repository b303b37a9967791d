import { effect, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";

import { prepareForOffline } from "../lib/browser";
import { undownloaded } from "../lib/download";
import { quick } from "../lib/engine";
import { language } from "../lib/i18n";
import { prefersDark } from "../lib/media";
import { partsOf, route, startAtTop } from "../lib/router";
import { languageOf, settings } from "../lib/settings";
import { storageFailed } from "../lib/storage";
import { CopyBox } from "../ui/CopyBox";
import { Dialog } from "../ui/Dialog";
import { toast, Toasts } from "../ui/Toasts";
import { Home } from "./Home";
import { Problem } from "./Page";
import { isScreen, loadEveryScreen, screenNamed } from "./screens";
import { t } from "./texts";
import { Unavailable } from "./Unavailable";

effect(() => {
  const { theme } = settings.value;
  const chosen = (language.value = languageOf(settings.value));
  document.documentElement.lang = chosen === "zh" ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = theme !== "auto" ? theme : prefersDark.value ? "dark" : "light";
});

effect(() => {
  if (storageFailed.value) untracked(() => toast(() => t("storageFailed")));
});

/** The milliseconds that a slow phone needs to show the first cards, once the engines have come. */
const FIRST_DEAL = 1500;

/** Fetches what may be needed later. It comes last, so that it takes no network or CPU from what was asked for. */
function fetchTheRest(): void {
  loadEveryScreen();
  prepareForOffline();
}

export function App(): VNode {
  const address = route.value;

  return (
    <>
      <Routed key={address} address={address} />
      <CopyInstead />
      <Toasts />
    </>
  );
}

function Routed({ address }: { address: string }): VNode {
  const [error] = useErrorBoundary(console.error) as [unknown, unknown];
  const [name, ...args] = partsOf(address);
  const screen = name !== undefined && isScreen(name) ? screenNamed(name) : undefined;

  useLayoutEffect(startAtTop, []);

  // After the first paint, so that the engines are ready by the first tap.
  const wantsEngines = name === undefined || Boolean(screen?.value && !screen.value.isRemote);
  useEffect(() => {
    if (wantsEngines) void quick.start().then(() => setTimeout(fetchTheRest, FIRST_DEAL));
  }, [wantsEngines]);

  if (error) return <Problem message={t("crashed")} />;
  if (name === undefined) return <Home />;
  if (!isScreen(name)) return <Problem message={t("noSuchPage")} />;
  return screen?.value ? <screen.value.View args={args} /> : <Unavailable fault={screen?.fault} />;
}

/** Offers the text of a file that could not be downloaded. */
function CopyInstead(): VNode | null {
  if (!undownloaded.value) return null;
  const { name, text } = undownloaded.value;
  return (
    <Dialog title={t("noDownload")} onClose={() => (undownloaded.value = undefined)}>
      <p>{t("noDownloadNote")}</p>
      <CopyBox label={name} text={text} />
    </Dialog>
  );
}
