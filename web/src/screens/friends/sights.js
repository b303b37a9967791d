/** These states come from a mock of the server, so that each is the same every time. */

import { ddz, uno } from "games-sim";

import { button } from "../../../tests/site.js";
import { texts as table } from "../../table/texts.ts";
import { HANDS } from "../ddz/testing.js";
import { playedUntil } from "../uno/testing.js";
import { texts } from "./texts.ts";

const NAMES = ["妈妈", "小明", "隔壁的王叔叔和他家的那只大花猫", "阿芳"];

const SETTINGS = {
  ddz: { game: "ddz", options: { auction: "rob", doubling: true }, clock: 30, counter: true, advice: false },
  uno: { game: "uno", options: { house: ["call-uno", "jump-in"], target: 500 }, clock: 0, advice: true },
};

/** The first is the owner. `changes` are to each in turn. */
function peopleOf(...changes) {
  const usual = { presence: "here", ready: false, waits: false, next_seat: null };
  return changes.map((change, index) => ({
    ...usual,
    id: index + 1,
    name: NAMES[index],
    seat: index + 1,
    owner: !index,
    ...change,
  }));
}

let rooms = 0;

/** Opens a room's link, and joins it if there is a `state` to be sent. */
async function visit(page, language, game, state, { person = 1, also = [] } = {}) {
  const [code, settings] = [`${rooms++}`.padEnd(16, "x"), SETTINGS[game]];
  await page.route("**/api/health", (route) =>
    route.fulfill({ json: { address: "http://192.168.1.20:4173" } }),
  );
  await page.route(`**/api/rooms/${code}`, (route) =>
    route.fulfill({ json: { settings, names: NAMES, started: true } }),
  );
  await page.routeWebSocket(`**/api/rooms/${code}`, (socket) =>
    socket.onMessage((text) => {
      const seat = state.people[person - 1].seat;
      const joined = { type: "joined", seat, person, token: "t".repeat(26), settings };
      const answers = JSON.parse(text).type === "join" ? [joined, state, ...also] : [{ type: "pong" }];
      for (const answer of answers) socket.send(JSON.stringify(answer));
    }),
  );
  await page.goto(`./#/friends/${code}`);
  // The mock of sockets reaches only a page that is loaded after it.
  await page.reload();
  await page.getByLabel(texts.yourName[language]).fill(state ? NAMES[0] : "");
  await button(page, texts.sit[language]).tap();
  await page
    .locator(state ? ".lobby, .table" : "[role=alert]")
    .first()
    .waitFor();
}

function sceneOf(room, seat, people, fields) {
  const added = { type: "scene", people, between: false, time_left: 24_000 };
  return { ...room.scene(seat), ...added, ...fields };
}

function ddzRoom() {
  const game = new ddz.Game({ hands: HANDS, auction: "rob" });
  for (const move of ["call", "pass", "pass", "34567", "45678", "pass"]) game.play(move);
  return ddz.Room.fromGame(game, {
    people: [1, 2, 3],
    names: NAMES.slice(0, 3),
    bots: ["heuristic"],
    seed: 1,
  });
}

const unoRoom = () =>
  new uno.Room({
    players: 5,
    ...SETTINGS.uno.options,
    people: [1, 2, 3, 4],
    names: NAMES,
    bots: ["heuristic"],
    seed: 3,
  });

const WITH_SPECTATOR = peopleOf({}, {}, { presence: "gone" }, { seat: null, waits: true });

async function atDdz(page, language, options) {
  const seat = options?.person ? null : 1;
  await visit(page, language, "ddz", sceneOf(ddzRoom(), seat, WITH_SPECTATOR), options);
}

export const sights = {
  async "friends-create"(page, language) {
    await page.route("**/api/health", (route) => route.fulfill({ json: { address: null } }));
    await page.goto("./#/friends");
    await button(page, texts.create[language]).waitFor();
  },

  "friends-door": (page, language) => visit(page, language, "ddz"),

  "friends-lobby": (page, language) =>
    visit(page, language, "ddz", { type: "lobby", players: 3, bots: [], people: peopleOf({}, {}) }),

  "friends-lobby-uno"(page, language) {
    const lobby = { type: "lobby", players: 5, bots: [5], people: peopleOf({}, {}, { presence: "away" }) };
    return visit(page, language, "uno", lobby, { person: 2 });
  },

  "friends-ddz": (page, language) =>
    atDdz(page, language, { also: [{ type: "said", person: 2, phrase: "hurry" }] }),

  "friends-watching": (page, language) => atDdz(page, language, { person: 4 }),

  async "friends-phrases"(page, language) {
    await atDdz(page, language);
    await button(page, texts.say[language]).tap();
  },

  async "friends-menu"(page, language) {
    await atDdz(page, language);
    await button(page, table.menu[language]).tap();
  },

  async "friends-people"(page, language) {
    await sights["friends-menu"](page, language);
    await button(page, texts.people[language]).tap();
  },

  async "friends-carry"(page, language) {
    await sights["friends-menu"](page, language);
    await button(page, texts.carry[language]).tap();
  },

  "friends-uno": (page, language) =>
    visit(page, language, "uno", sceneOf(unoRoom(), 1, peopleOf({}, {}, { presence: "away" }, {}))),

  "friends-uno-between"(page, language) {
    const room = playedUntil(unoRoom(), (room) => room.scene(1).result);
    const people = peopleOf({}, { ready: true }, { presence: "away" }, {});
    return visit(page, language, "uno", sceneOf(room, 1, people, { between: true }));
  },

  async "friends-home"(page) {
    await page.goto("./#/");
    await page.locator('a[href="#/friends"]').evaluate((link) => link.scrollIntoView());
  },
};
