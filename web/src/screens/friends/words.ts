import { t as table } from "../../table/texts";
import { t as ddz, texts as ddzTexts } from "../ddz/texts";
import { t as uno, texts as unoTexts } from "../uno/texts";
import type { Trouble } from "./api";
import type { Settings } from "./generated";
import { t, texts } from "./texts";

/** The sentence for each trouble. It is a record so that the type checker misses no code of the server's. */
const TROUBLES: Record<Trouble, keyof typeof texts> = {
  static: "needsServer",
  unreachable: "unreachable",
  "bad-name": "badName",
  "bad-token": "removed",
  removed: "removed",
  superseded: "superseded",
  "no-such-room": "noSuchRoom",
  "no-such-deal": "noSuchDeal",
  damaged: "damaged",
  "not-stored": "notStored",
  "room-full": "roomFull",
  "server-full": "busy",
  "too-many-rooms": "busy",
  "too-many-connections": "busy",
  "too-fast": "tooFast",
  "not-owner": "notOwner",
  "not-gone": "notGone",
  "seat-taken": "seatTaken",
  "no-such-person": "changed",
  "no-seat": "changed",
  "no-advice": "changed",
  "not-ready": "changed",
  "not-started": "changed",
  started: "changed",
  "bad-message": "mismatch",
  "bad-settings": "mismatch",
  "not-joined": "mismatch",
  joined: "mismatch",
  "too-large": "mismatch",
};

/** Whether a refusal's code is the server's own, and not the game's. */
export const isServers = (code: string): code is Trouble => code in TROUBLES;

export const explain = (trouble: Trouble): string => t(TROUBLES[trouble] ?? "mismatch");

export const clockName = (seconds: number): string => (seconds ? t("seconds", { seconds }) : t("noLimit"));

/** A room's game, rules and clock in one line. */
export function rulesLine({ game, options, clock, advice, counter }: Settings): string {
  const { auction, doubling, target, house } = options as {
    auction?: string;
    doubling?: boolean;
    target?: number;
    house?: string[];
  };
  // Another client may have made the room, under rules that the page has no name for.
  const auctionKey = `${auction}Name` as keyof typeof ddzTexts;
  const rules = (house ?? []).filter((rule): rule is keyof typeof unoTexts => rule in unoTexts);
  return [
    table(game),
    auctionKey in ddzTexts && ddz(auctionKey),
    doubling && ddz("doubling"),
    target && uno("toPoints", { target }),
    ...rules.map((rule) => uno(rule)),
    clock ? t("perMove", { seconds: clock }) : t("noClock"),
    game === "ddz" && counter && t("counter"),
    advice && t("advice"),
  ]
    .filter(Boolean)
    .join(" · ");
}
