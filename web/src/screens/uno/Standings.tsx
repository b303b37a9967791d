import type { ComponentChildren, VNode } from "preact";

import { unoCardName } from "../../cards/texts";
import { UnoCard } from "../../cards/UnoCard";
import { Avatar } from "../../ui/Avatar";
import type { Ending, UnoScene } from "./calls";
import { t } from "./texts";
import { nameOf } from "./words";

interface Props {
  scene: UnoScene;
  ending: Ending;
  /** The buttons. */
  children: ComponentChildren;
}

/** How a game ended, with every hand that was left and the scores. */
export function Standings({ scene, ending: { result, lastCard }, children }: Props): VNode {
  const { view } = scene;
  const scores = view.target === null ? scene.scores : view.scores;
  const seats = scores.map((_, index) => index + 1).sort((a, b) => scores[b - 1]! - scores[a - 1]!);
  const [champion] = view.target === null ? [] : scene.winners;
  const heading = champion
    ? t("wonMatch", { name: nameOf(scene, champion) })
    : result.winner
      ? t("wonGame", { name: nameOf(scene, result.winner) })
      : t("noWinner");

  return (
    <main class="standings" data-stage="result">
      <div class="verdict">
        {result.winner && lastCard && <UnoCard card={lastCard} />}
        <div role="status">
          <h2>{heading}</h2>
          {result.winner && <p>{t("scored", { points: result.points })}</p>}
        </div>
      </div>
      <ol tabIndex={0} aria-label={t("standings")}>
        {seats.map((seat) => {
          const hand = result.hands[seat - 1] ?? [];
          return (
            <li key={seat} data-winner={seat === result.winner || undefined}>
              <Avatar role={scene.people.includes(seat) ? "person" : "bot"} seat={seat} />
              <bdi class="ellipsis">{nameOf(scene, seat)}</bdi>
              <span
                class="cards"
                role={hand.length ? "img" : undefined}
                aria-label={hand.map(unoCardName).join(", ") || undefined}
              >
                {hand.map((card, index) => (
                  <UnoCard key={index} card={card} />
                ))}
              </span>
              <b>{scores[seat - 1]}</b>
            </li>
          );
        })}
      </ol>
      <div class="actions">{children}</div>
    </main>
  );
}
