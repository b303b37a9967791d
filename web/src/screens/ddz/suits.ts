/**
 * Gives every card that a seat has seen a suit that stays put, and no two cards the same one. The seat's
 * own cards take a rank's suits from the front and the others' take them from the back, so no suit
 * depends on a hidden card.
 */

import type { ddz } from "games-sim";

import { type Card, copyOf, laidOut, sorted, take } from "../../cards/deck";

/** The cards that the person picked, by their play's place in the story. */
export type Picks = Record<number, Card[]>;

export interface Suited {
  hand: Card[];
  landlordCards: Card[];
  /** The cards of each play, by its place in the story. */
  plays: Card[][];
  /** What the other seats show at the end, by seat from 0. */
  left: Card[][];
}

export function suited(view: ddz.View, story: ddz.Remark[], picks: Picks, deal: number): Suited {
  const dealer = (fromBack: boolean): ((rank: string) => Card) => {
    const used: Record<string, number> = {};
    return (rank) => {
      const copy = used[rank] ?? 0;
      used[rank] = copy + 1;
      return copyOf(rank, fromBack ? 3 - copy : copy, deal);
    };
  };
  const [ownCard, otherCard] = [dealer(false), dealer(true)];

  const ownPlays = story.map((remark) =>
    remark.type === "play" && remark.seat === view.seat ? remark.cards : "",
  );
  const own = [...view.hand, ...ownPlays.join("")].map(ownCard);
  const landlordCards =
    view.landlord === view.seat
      ? take([...own].reverse(), view.landlord_cards)
      : [...view.landlord_cards].map(otherCard);

  // The cards that each seat is known to hold.
  const known = view.hand_sizes.map((_, index) =>
    index + 1 === view.seat ? own : index + 1 === view.landlord ? landlordCards : [],
  );
  function lay(seat: number, ranks: string, picked: unknown = []): Card[] {
    const cards = [...ranks].map((rank) => {
      const held = known[seat - 1] ?? [];
      const preferred = held.filter((card) => Array.isArray(picked) && picked.includes(card));
      const [card = otherCard(rank)] = take([...preferred, ...held], rank);
      known[seat - 1] = held.filter((other) => other !== card);
      return card;
    });
    return laidOut(cards);
  }

  const plays = story.map((remark, index) =>
    remark.type === "play" ? lay(remark.seat, remark.cards, picks[index]) : [],
  );
  const shown = story.find((remark) => remark.type === "result")?.hands ?? [];
  const left = shown.map((ranks, index) => (index + 1 === view.seat ? [] : sorted(lay(index + 1, ranks))));
  return { hand: sorted(known[view.seat - 1] ?? []), landlordCards: sorted(landlordCards), plays, left };
}
