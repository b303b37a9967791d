import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";

import { useCell } from "../lib/cell";
import { quick } from "../lib/engine";
import { setLanguage } from "../lib/i18n";
import { prefersDark } from "../lib/media";
import { partsOf, route } from "../lib/router";
import { languageOf, settings } from "../lib/settings";
import { storageFailed } from "../lib/storage";
import { toast, Toasts } from "../ui/Toasts";
import { Home } from "./Home";
import { Problem } from "./Page";
import { screenNamed } from "./screens";
import { t } from "./texts";

export function App(): VNode {
  const chosen = useCell(settings);
  const address = useCell(route);
  const system = useCell(prefersDark) ? "dark" : "light";
  const theme = chosen.theme === "auto" ? system : chosen.theme;
  const language = languageOf(chosen);
  setLanguage(language);

  useLayoutEffect(() => {
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  // After the first paint, so that the engines are ready by the first tap.
  useEffect(() => void quick.start(), []);
  useEffect(() => storageFailed.watch((failed) => failed && toast(() => t("storageFailed"))), []);

  return (
    <>
      <Routed key={address} address={address} />
      <Toasts />
    </>
  );
}

function Routed({ address }: { address: string }): VNode {
  const [error] = useErrorBoundary(console.error) as [unknown, unknown];
  const [name, ...args] = partsOf(address);
  if (error) return <Problem message={t("crashed")} />;
  if (name === undefined) return <Home />;
  const screen = screenNamed(name);
  return screen ? <screen.View args={args} /> : <Problem message={t("noSuchPage")} />;
}
