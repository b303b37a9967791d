import "./cards.css";

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { type Card, hasSuit, isJoker, rankOf, suitOf } from "./deck";
import { Glyph, Shape } from "./glyphs";
import { cardsName, t } from "./texts";

const GOLD = "#e5ac35";
const HAIR = "#4a372c";

/** What each figure wears on its head, drawn over a face at (66, 84). */
const HEADS: Record<string, () => VNode> = {
  K: () => (
    <>
      <path d="M53 86c3 6 7 5 13 4 6 1 10 2 13-4 1 13-6 20-13 23-7-3-14-10-13-23z" fill={HAIR} />
      <path d="M62 94q4 3 8 0" fill="none" stroke="#fbdcb8" stroke-width="1.800" stroke-linecap="round" />
      <path d="M52 77l-4-23 10 9 8-14 8 14 10-9-4 23z" fill={GOLD} />
      <circle cx="66" cy="68" r="3" fill="currentColor" />
    </>
  ),
  Q: () => (
    <>
      <path
        d="M66 74c-3 5-8 8-12 9 0 9 3 14 3 20-6 4-12 1-13-3 6-9-1-31 22-31s16 22 22 31c-1 4-7 7-13 3 0-6 3-11 3-20-4-1-9-4-12-9z"
        fill={HAIR}
      />
      <path d="M54 72l-2-12 8 5 6-10 6 10 8-5-2 12q-12-4-24 0z" fill={GOLD} />
      <circle cx="66" cy="53" r="2.600" fill="currentColor" />
    </>
  ),
  J: () => (
    <>
      <path d="M51 76h30v17l-4-3-1-10H56l-1 10-4 3z" fill={HAIR} />
      <path d="M68 68c1-12 10-17 21-17-2 10-8 16-21 17z" fill={GOLD} />
      <path d="M49 78c-5-10 6-15 18-14s20 5 16 14z" fill="currentColor" />
      <path d="M50 75h32v4H50z" fill={GOLD} />
    </>
  ),
  joker: () => (
    <>
      <path
        d="M52 78c0-8-3-11-9-8 1-11 12-13 17-5-1-8 1-14 6-19 5 5 7 11 6 19 5-8 16-6 17 5-6-3-9 0-9 8z"
        fill="currentColor"
      />
      <path
        d="M52 77h28M43 72v0M89 72v0M66 45v0"
        stroke="var(--trim)"
        stroke-width="6"
        stroke-linecap="round"
      />
      <circle cx="66" cy="88" r="2.600" fill="currentColor" />
    </>
  ),
};

function Figure({ name }: { name: string }): VNode {
  const Head = HEADS[name]!;
  return (
    <g transform="translate(5 0)">
      <path d="M44 132c0-21 7-31 22-31s22 10 22 31z" fill="currentColor" />
      <path d="M52 105l3 13 6-5 5 12 5-12 6 5 3-13q-14-9-28 0z" fill="var(--trim)" />
      <ellipse cx="66" cy="85" rx="13" ry="15" fill="#fbdcb8" />
      <path d="M61 84v1m10-1v1" stroke={HAIR} stroke-width="2.600" stroke-linecap="round" />
      <path d="M62 93q4 3 8 0" fill="none" stroke="#b8452f" stroke-width="1.600" stroke-linecap="round" />
      <Head />
    </g>
  );
}

function JokerIndex({ rank }: { rank: string }): VNode {
  const letters = [...t(rank === "R" ? "bigJokerIndex" : "littleJokerIndex")];
  const size = letters.length > 2 ? 22 : 31;
  return (
    <text font-size={size} font-weight="800" text-anchor="middle" fill="currentColor">
      {letters.map((letter, index) => (
        <tspan key={index} x="21" y={5 + size + index * size * (letters.length > 2 ? 0.92 : 1.08)}>
          {letter}
        </tspan>
      ))}
    </text>
  );
}

/** One card, which is 1em wide. Without `card` it is face down. A tiny one is all index, so that it can be read. */
export function PlayingCard({ card, isTiny = false }: { card?: Card; isTiny?: boolean }): VNode {
  return useMemo(() => drawn(card, isTiny), [card, isTiny]);
}

function drawn(card: Card | undefined, isTiny: boolean): VNode {
  if (!card) return <span class="card back" />;
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const isRed = isJoker(rank) ? rank === "R" : suit === "h" || suit === "d";
  return (
    <svg
      class="card"
      data-ink={isRed ? "red" : "black"}
      data-rank={rank}
      viewBox={isTiny ? "-8 0 58 81" : "0 0 100 140"}
      aria-hidden="true"
    >
      {isJoker(rank) ? (
        <>
          <JokerIndex rank={rank} />
          {!isTiny && <Figure name="joker" />}
        </>
      ) : (
        <>
          <Glyph name={rank} x={21} y={26} scale={1.05} />
          {hasSuit(card) && <Shape name={suit} x={21} y={61} scale={1.2} />}
          {isTiny ? null : rank in HEADS ? (
            <Figure name={rank} />
          ) : (
            hasSuit(card) && <Shape name={suit} x={71} y={108} scale={2.2} />
          )}
        </>
      )}
    </svg>
  );
}

/** Cards that overlap, as a play lies on the table. They wrap where there is no room. */
export function Cards({ cards }: { cards: readonly Card[] }): VNode {
  return (
    <span class="cards" role="img" aria-label={cardsName(cards.map(rankOf))}>
      {cards.map((card) => (
        <PlayingCard key={card} card={card} />
      ))}
    </span>
  );
}
