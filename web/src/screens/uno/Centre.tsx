import type { uno } from "games-sim";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t as cards, unoCardName } from "../../cards/texts";
import { ColorSign, UnoCard } from "../../cards/UnoCard";
import { prefersStill } from "../../lib/media";
import type { UnoScene } from "./calls";
import { t } from "./texts";

const FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const FLYING_BACKS = [0, 1, 2, 3];

/** How far `card` would have to move to lie on `seat`. */
function wayTo(card: Element, seat: number): string {
  const place =
    document.querySelector(`.hand[data-seat="${seat}"]`) ?? document.querySelector(`[data-seat="${seat}"]`);
  const [from, to] = [card.getBoundingClientRect(), (place ?? card).getBoundingClientRect()];
  return `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}

/** Flies a played card from its seat to the discards, and drawn ones from the pile to theirs. */
function fly(centre: Element, remark: uno.Remark): void {
  if (remark.type === "play") {
    const card = centre.querySelector(".discards > :last-child")!;
    card.animate({ translate: [wayTo(card, remark.seat), "0 0"], scale: [0.5, 1] }, FLIGHT);
  } else if (remark.type === "draws") {
    [...centre.querySelectorAll(".flying > .card")].slice(0, remark.count).forEach((card, index) => {
      const frames = { translate: ["0 0", wayTo(card, remark.seat)], scale: [1, 0.4], opacity: [1, 1, 0] };
      card.animate(frames, { ...FLIGHT, duration: 450, delay: index * 80 });
    });
  }
}

/** The pile, the discards, the colour in force and the direction. */
export function Centre({ scene: { view, story }, onDraw }: { scene: UnoScene; onDraw?: () => void }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const seen = useRef(story.length);
  useLayoutEffect(() => {
    if (!prefersStill.value) story.slice(seen.current).forEach((remark) => fly(element.current!, remark));
    seen.current = story.length;
  }, [story]);

  const laid = story.flatMap((remark) =>
    remark.type === "play" || remark.type === "turn-up" ? remark.card : [],
  );
  const under = laid.slice(-3, -1);
  const tilt = (place: number): { rotate: string } => ({
    rotate: `${[3, -9, 11, -4, 8][place % 5] ?? 0}deg`,
  });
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
      <div class="discards" role="img" aria-label={t("top", { card: unoCardName(view.top) })}>
        {[...under, view.top].map((card, index) => {
          const place = Math.max(laid.length, 1) - under.length + index;
          return (
            <span key={place} style={tilt(place)}>
              <UnoCard card={card} named={index === under.length ? color : null} />
            </span>
          );
        })}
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
            {cards(color)}
          </b>
        )}
        {view.penalty > 0 && <b class="owed">+{view.penalty}</b>}
      </div>
    </div>
  );
}
