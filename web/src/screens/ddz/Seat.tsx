import type { Seat as SeatNumber } from "games-sim";
import type { VNode } from "preact";

import { Cards } from "../../cards/PlayingCard";
import { t as cards } from "../../cards/texts";
import { signed } from "../../lib/i18n";
import { Portrait } from "../../table/Portrait";
import type { DdzScene } from "./calls";
import type { Suited } from "./suits";
import { t } from "./texts";
import { nameOf, saying, sideOf } from "./words";

interface Props {
  scene: DdzScene;
  seat: SeatNumber;
}

/** Who sits there: the side, the cards left and the running score. */
export function Seat({ scene, seat }: Props): VNode {
  const { view } = scene;
  const [side, bot, size = 0] = [view.sides[seat - 1], scene.bots[seat - 1], view.hand_sizes[seat - 1]];
  const role = side ? (side === "landlord" ? "landlord" : "peasant") : bot ? "bot" : "person";
  const name = nameOf(scene, seat);
  return (
    <section
      class={`seat ${sideOf(view, seat)}`}
      aria-label={name}
      data-to-move={view.to_move === seat || undefined}
    >
      <Portrait role={role} seat={seat} cards={bot ? size : undefined} few={size <= 2} />
      <div class="seat-words">
        <p class="seat-name">
          <b class="ellipsis">{name}</b>
          {side ? <span class={`tag ${side}`}>{t(side)}</span> : bot && <span class="tag">{t(bot)}</span>}
        </p>
        <p class="seat-score">
          {t("score")} {signed(scene.scores[seat - 1] ?? 0)}
          {view.doubled.includes(seat) && (
            <span class="tag doubled" role="img" aria-label={t("double")}>
              ×2
            </span>
          )}
        </p>
      </div>
    </section>
  );
}

/** What lies before a seat: what it last did, or at the end the cards that it was left with. */
export function Deed({ scene, seat, suits }: Props & { suits: Suited }): VNode {
  const { view, story } = scene;
  const place = story.findLastIndex((remark) => "seat" in remark && remark.seat === seat);
  const deed = story[place];
  const left = suits.left[seat - 1];
  const isThinking = view.to_move === seat && seat !== view.seat;
  const isShown = view.latest[seat - 1] || (view.phase === "over" && view.hand_sizes[seat - 1] === 0);

  let content: VNode | undefined;
  if (left?.length) {
    content = (
      <div class="left-over" key="left">
        <Cards cards={left} />
      </div>
    );
  } else if (isThinking) {
    content = <span class="thinking" key="thinking" />;
  } else if (isShown && deed?.type === "play") {
    const isBeaten = view.phase !== "over" && view.last_play?.seat !== seat;
    content = (
      <div
        class="laid"
        key={place}
        data-kind={deed.kind}
        data-long={deed.cards.length > 6 || undefined}
        data-beaten={isBeaten || undefined}
      >
        <Cards cards={suits.plays[place] ?? []} />
        {(deed.cards.length > 3 || deed.kind === "rocket") && <span class="kind">{cards(deed.kind)}</span>}
      </div>
    );
  } else if (view.latest[seat - 1]) {
    content = (
      <p class="said" key={place}>
        {saying(view.latest[seat - 1]!)}
      </p>
    );
  }
  return <div class={`deed ${sideOf(view, seat)}`}>{content}</div>;
}
