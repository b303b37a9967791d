import { ddz, type Seat } from "games-sim";

import { type Attempt, attempt } from "../../study/calls";

/** The person has seat 1, so seat 2 is on their right. */
export interface Start {
  hand: string;
  /** The landlord's seat, or 0 to follow the auction from the seat that speaks `first`. */
  landlord: Seat;
  first: Seat;
  auction: ddz.Auction;
  doubling: boolean;
}

/** A game that is being followed. */
export interface Followed {
  saved: string;
  /** What the person has left, for the list. */
  hand: string;
}

export type Entry =
  { type: "move"; seat: Seat; move: string } | { type: "landlord-cards"; cards: string } | { type: "undo" };

export interface Scene {
  view: ddz.View;
  /** What the seat to move may say before the first lead. */
  sayings: string[];
  needsLandlordCards: boolean;
  canUndo: boolean;
  end?: Extract<ddz.Event, { type: "end" }>;
}

const SAYINGS = ["pass", "call", "rob", "bid 1", "bid 2", "bid 3", "double"];

function followed(follower: ddz.Follower): Followed {
  return { saved: JSON.stringify(follower), hand: follower.view().hand };
}

export function readCards(text: string): Attempt<string> {
  return attempt(() => ddz.cards(text));
}

export function start({ hand, landlord, first, auction, doubling }: Start): Attempt<Followed> {
  return attempt(() =>
    followed(new ddz.Follower(hand, landlord ? { landlord } : { first, auction, doubling })),
  );
}

export function admit(saved: string): Attempt<Followed> {
  return attempt(() => followed(ddz.Follower.fromJSON(saved)));
}

export function enter(saved: string, entry: Entry): Attempt<Followed> {
  return attempt(() => {
    const follower = ddz.Follower.fromJSON(saved);
    if (entry.type === "move") follower.play(entry.move, entry.seat);
    if (entry.type === "landlord-cards") follower.showLandlordCards(entry.cards);
    if (entry.type === "undo") follower.undo();
    return followed(follower);
  });
}

export function look(saved: string): Attempt<Scene> {
  return attempt(() => {
    const follower = ddz.Follower.fromJSON(saved);
    const view = follower.view();
    // A view lists only the person's own moves, so the engine is asked about each of another's.
    const isAccepted = (move: string): boolean =>
      "value" in attempt(() => ddz.Follower.fromJSON(saved).play(move));
    return {
      view,
      sayings: view.phase === "bidding" || view.phase === "doubling" ? SAYINGS.filter(isAccepted) : [],
      needsLandlordCards: follower.needsLandlordCards,
      canUndo: follower.entries > 0,
      end: follower.events.find((event) => event.type === "end"),
    };
  });
}

/** The person's moves, from the best. */
export function advise(saved: string): Attempt<ddz.Advice[]> {
  return attempt(() => ddz.advise(ddz.Follower.fromJSON(saved).observation()));
}
