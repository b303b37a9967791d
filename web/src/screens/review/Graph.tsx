import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";

import { Avatar } from "../../ui/Avatar";
import { t } from "./texts";

interface Props {
  /** The landlord's chance after each number of moves. */
  chances: (number | null)[];
  /** The numbers of the moves to mark. */
  marked: number[];
  step: number;
  onStep: (step: number) => void;
}

const EVEN = 0.5;
/** Room at the edges for a mark, in pixels. */
const MARGIN = 6;

function options(element: HTMLElement): uPlot.Options {
  const color = (name: string): string => getComputedStyle(element).getPropertyValue(name);
  /** One colour above the middle, and another below. */
  const halves =
    (opacity: string) =>
    ({ ctx, bbox }: uPlot): CanvasGradient => {
      const gradient = ctx.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
      gradient.addColorStop(EVEN, color("--landlord") + opacity);
      gradient.addColorStop(EVEN, color("--peasants") + opacity);
      return gradient;
    };
  return {
    width: element.clientWidth,
    height: element.clientHeight,
    padding: [MARGIN, MARGIN, MARGIN, MARGIN],
    legend: { show: false },
    cursor: { show: false },
    axes: [{ show: false }, { show: false }],
    scales: { x: { time: false }, y: { range: [0, 1] } },
    series: [
      {},
      { width: 2, stroke: halves(""), fill: halves("44"), fillTo: EVEN, points: { show: false } },
      {
        paths: () => null,
        points: {
          show: true,
          size: 10,
          width: 1.5,
          fill: () => color("--danger"),
          stroke: () => color("--panel"),
        },
      },
    ],
  };
}

/** How the chances went. A tap or a drag goes to that move. */
export function Graph({ chances, marked, step, onStep }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(undefined);
  const last = chances.length - 1;

  useLayoutEffect(() => {
    const holder = element.current!;
    const made = (plot.current = new uPlot(options(holder), [[], [], []], holder));
    const observer = new ResizeObserver(() =>
      made.setSize({ width: holder.clientWidth, height: holder.clientHeight }),
    );
    observer.observe(holder);
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, []);

  // At every render, since the theme's colours may have changed too.
  useEffect(() => {
    const marks = chances.map((chance, number) => (marked.includes(number) ? (chance ?? EVEN) : null));
    plot.current?.setData([chances.map((_, number) => number), chances, marks]);
  });

  function point(event: PointerEvent): void {
    if (!event.buttons) return;
    const { left, width } = element.current!.getBoundingClientRect();
    const share = (event.clientX - left - MARGIN) / (width - 2 * MARGIN);
    onStep(Math.min(Math.max(Math.round(share * last), 0), last));
  }

  return (
    <div class="graph" role="img" aria-label={t("graph")} onPointerDown={point} onPointerMove={point}>
      <Avatar role="landlord" seat={1} />
      <Avatar role="peasant" seat={2} />
      <div ref={element}>
        <i style={{ left: `calc(${MARGIN}px + (100% - ${2 * MARGIN}px) * ${step / last})` }} />
      </div>
    </div>
  );
}
