import type { uno } from "games-sim";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { worded } from "../../cards/texts";
import { ColorSign, UnoCard } from "../../cards/UnoCard";
import { prefersStill } from "../../lib/media";
import { useNews } from "../../table/hooks";
import { t } from "./texts";

const FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const FLYING_BACKS = [0, 1, 2, 3];

/** The transform that would lay `card` on `seat`. */
function wayTo(card: Element, seat: number): string {
  const place =
    document.querySelector(`.hand[data-seat="${seat}"]`) ?? document.querySelector(`[data-seat="${seat}"]`);
  const [from, to] = [card.getBoundingClientRect(), (place ?? card).getBoundingClientRect()];
  return `translate(${to.x + to.width / 2 - from.x - from.width / 2}px, ${to.y + to.height / 2 - from.y - from.height / 2}px)`;
}

/** Flies a played card from its seat to the discards, and drawn ones from the pile to theirs. */
function fly(centre: Element, remark: uno.Remark): void {
  if (remark.type === "play") {
    const card = centre.querySelector(".discards > :last-child > .card")!;
    card.animate({ transform: [`${wayTo(card, remark.seat)} scale(0.5)`, "none"] }, FLIGHT);
  } else if (remark.type === "draws") {
    [...centre.querySelectorAll(".flying > .card")].slice(0, remark.count).forEach((card, index) => {
      const frames = { transform: ["none", `${wayTo(card, remark.seat)} scale(0.4)`], opacity: [1, 1, 0] };
      card.animate(frames, { ...FLIGHT, duration: 450, delay: index * 80 });
    });
  }
}

/** Each card always falls at its own angle, so those beneath the top one lie still. */
const tiltOf = (card: string): number =>
  [3, -9, 11, -4, 8][(card.charCodeAt(0) + (card.charCodeAt(1) || 0)) % 5]!;

/** The pile, the discards, the colour in force and the direction. */
export function Centre({ scene, onDraw }: { scene: uno.Scene; onDraw?: () => void }): VNode {
  const { view, discards } = scene;
  const element = useRef<HTMLDivElement>(null);
  useNews(
    scene,
    (remarks) => !prefersStill.value && remarks.forEach((remark) => fly(element.current!, remark)),
  );

  const color = view.phase === "color" ? null : view.color;
  return (
    <div class="centre" ref={element}>
      <button
        class="pile"
        type="button"
        aria-label={t("pile", { count: view.pile_size })}
        aria-disabled={!onDraw}
        onClick={onDraw}
      >
        <UnoCard />
        <span class="flying">
          {FLYING_BACKS.map((index) => (
            <UnoCard key={index} />
          ))}
        </span>
      </button>
      <div class="discards" role="img" aria-label={t("top", { card: worded.value.uno.card(view.top) })}>
        {discards.map((card, index) => (
          <span
            key={`${card}.${index - discards.indexOf(card)}`}
            style={{ transform: `rotate(${tiltOf(card)}deg)` }}
          >
            <UnoCard card={card} named={index === discards.length - 1 ? color : null} />
          </span>
        ))}
      </div>
      <div class="in-force">
        <svg
          class="direction"
          data-direction={view.direction}
          viewBox="0 0 24 24"
          role="img"
          aria-label={t(view.direction)}
        >
          <path d="M4 10a8.300 8.300 0 0 1 15-2.500M19.500 3v5h-5M20 14a8.300 8.300 0 0 1-15 2.500M4.500 21v-5h5" />
        </svg>
        {color && (
          <b class="color-chip" data-color={color}>
            <ColorSign color={color} />
            {worded.value.uno.color(color)}
          </b>
        )}
        {view.penalty > 0 && <b class="owed">+{view.penalty}</b>}
      </div>
    </div>
  );
}
