import { native, read } from "../engine.js";
import type { Auction, Bot, Kind, Rank } from "./types.js";

const lists = read(() => native.lists("ddz")) as { bots: Bot[]; auctions: Auction[]; kinds: Kind[]; ranks: Rank[] };

/** The built-in bots, from the weakest. */
export const BOTS: readonly Bot[] = lists.bots;
export const AUCTIONS: readonly Auction[] = lists.auctions;
export const KINDS: readonly Kind[] = lists.kinds;
/** From the lowest. */
export const RANKS: readonly Rank[] = lists.ranks;
