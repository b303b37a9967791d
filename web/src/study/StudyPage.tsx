import "./study.css";
import "./Board.css";
import "./HandField.css";
import "./Pad.css";
import "./analysis.css";

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { href } from "../lib/router";
import { SettingsButton, useTitle } from "../shell/Page";
import { Icon } from "../ui/Icon";
import { t } from "./texts";

interface Props {
  screen: string;
  title: string;
  /** Where its arrow leads, if not to the screen's first page. */
  back?: string;
  /** Buttons for the bar. */
  tools?: ComponentChildren;
  /** Whether what it shows is about to change. */
  busy?: boolean;
  children: ComponentChildren;
}

/** A page of two `.pane`s, side by side where there is room. */
export function StudyPage({ screen, title, back = href(screen), tools, busy, children }: Props): VNode {
  useTitle(title);
  return (
    <div class={`page study ${screen}`}>
      <header class="page-bar">
        <a class="icon-button" href={back} aria-label={t("back")} title={t("back")}>
          <Icon name="back" />
        </a>
        <h1 class="ellipsis">{title}</h1>
        {tools}
        <SettingsButton />
      </header>
      <main data-busy={busy || undefined}>{children}</main>
    </div>
  );
}

export function Complaint({ children }: { children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={element} class="complaint" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}
