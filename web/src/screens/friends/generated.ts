// Generated from the Rust types. Do not edit.

import type { Seat } from "games-sim";

/**
 * The answer to `POST api/rooms`.
 */
export type Created = { room: string; token: string };

/**
 * The games that can be played.
 */
export type Game = "ddz" | "uno";

/**
 * The answer to `GET api/health`.
 */
export type Health = {
  version: string;
  /**
   * The rooms on disk.
   */
  rooms: number;
  /**
   * The rooms in memory, which are those that someone is in.
   */
  awake: number;
  /**
   * The open sockets.
   */
  connections: number;
  /**
   * Where other devices reach the server. Only a client on its own machine is told.
   */
  address: string | null;
};

/**
 * The answer to a plain `GET api/rooms/CODE`: what to show someone before they join.
 */
export type Invitation = {
  settings: Settings;
  /**
   * The names of the people who have seats.
   */
  names: Array<string>;
  started: boolean;
};

/**
 * Someone who has a seat, or who is watching now.
 */
export type Person = {
  id: number;
  name: string;
  seat: Seat | null;
  presence: Presence;
  /**
   * Whether they are a spectator who would take a seat.
   */
  waits: boolean;
  /**
   * The seat that an owner has given them, which they get with its next cards.
   */
  next_seat: Seat | null;
  /**
   * Whether they have sent `next` since the result.
   */
  ready: boolean;
  /**
   * Whether they have an owner's powers. While an owner is idle or gone, the next person has too.
   */
  owner: boolean;
};

/**
 * All that people can say. A client words them in its own language.
 */
export type Phrase =
  | "hello"
  | "hurry"
  | "wait"
  | "well-played"
  | "sorry"
  | "thanks"
  | "one-more"
  | "bye"
  | "laugh"
  | "cry"
  | "wow"
  | "clap";

/**
 * How far the others can count on someone.
 */
export type Presence = "here" | "idle" | "away" | "gone";

/**
 * What a client sends on its socket.
 */
export type Request =
  | {
      type: "join";
      name?: string;
      token?: string;
      /**
       * `"seat":null` asks only to watch.
       */
      seat?: null;
    }
  | { type: "play"; move: string; revision?: number }
  | { type: "auto"; on: boolean }
  | { type: "next" }
  | { type: "hint" }
  | { type: "say"; phrase: Phrase }
  | { type: "leave" }
  | { type: "ping" }
  | { type: "start" }
  | { type: "bot"; seat: Seat; on: boolean }
  | { type: "resize"; players: number }
  | { type: "remove"; person: number }
  | { type: "replace"; seat: Seat; person?: number };

/**
 * Why the server has refused a request, where the game is not the cause.
 */
export type ServerReason =
  | { code: "bad-message" }
  | { code: "bad-settings" }
  | { code: "bad-name" }
  | { code: "bad-token" }
  | { code: "no-such-room" }
  | { code: "no-such-deal" }
  | { code: "no-such-person" }
  | { code: "not-joined" }
  | { code: "joined" }
  | { code: "no-seat" }
  | { code: "not-owner" }
  | { code: "not-gone" }
  | { code: "seat-taken" }
  | { code: "not-started" }
  | { code: "started" }
  | { code: "not-ready" }
  | { code: "no-advice" }
  | { code: "removed" }
  | { code: "superseded" }
  | { code: "too-large" }
  | { code: "too-fast" }
  | { code: "too-many-rooms" }
  | { code: "too-many-connections" }
  | { code: "room-full" }
  | { code: "server-full" }
  | { code: "not-stored" }
  | { code: "damaged" };

/**
 * The body of `POST api/rooms`.
 */
export type Settings = {
  game: Game;
  /**
   * The rules, and in UNO the number of `players` and any `target`.
   */
  options: Record<string, unknown>;
  /**
   * The seconds for a move, or 0 for no limit.
   */
  clock: number;
  /**
   * The milliseconds before anything that happens by itself.
   */
  pace: number;
  /**
   * The bot that fills seats and stands in for people: the game's best, unless it is given.
   */
  bot: string | null;
  /**
   * Whether everyone may ask for the bot's advice.
   */
  advice: boolean;
  /**
   * Whether the page shows Dou Dizhu's card counter.
   */
  counter: boolean;
};

/**
 * The answer to `hint`, for the scene with that `revision`.
 */
export type hint<Advice> = { type: "hint"; revision: number; best: string; advice: Array<Advice> };

/**
 * The answer to `join`. It comes again whenever the person's seat changes.
 */
export type joined = { type: "joined"; seat: Seat | null; token: string; person: number; settings: Settings };

/**
 * A room that has not started.
 */
export type lobby = {
  type: "lobby";
  /**
   * How many seats there are.
   */
  players: number;
  /**
   * The seats in which an owner has put bots.
   */
  bots: Array<Seat>;
  people: Array<Person>;
};

/**
 * The answer to `ping`.
 */
export type pong = { type: "pong" };

/**
 * Someone has said a phrase.
 */
export type said = { type: "said"; person: number; phrase: Phrase };

/**
 * A game as one viewer may see it: the room's scene, and beside its fields what only a server knows.
 */
export type scene = {
  type: "scene";
  people: Array<Person>;
  /**
   * Whether play waits for people to send `next`: after a deal, or after a game of a match.
   */
  between: boolean;
  /**
   * The milliseconds left for the person who is to move, or for everyone to be ready.
   */
  time_left: number | null;
};
