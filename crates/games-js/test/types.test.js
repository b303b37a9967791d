/** Holds the TypeScript types to what the module really gives, and to the engines' enums. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { codenames, ddz, uno } from "games-sim";
import { createGenerator } from "ts-json-schema-generator";

import { fixture, PACKAGE, range, ROOT, source, takeTurn, thrown } from "./support.js";

function typesOf(path) {
  const schema = createGenerator({ path: join(PACKAGE, "js", path), skipTypeCheck: true }).createSchema("*");
  const ajv = new Ajv({ strict: false }).addSchema(schema, "types");
  const values = (node) => node.enum ?? [node.const];
  const resolved = (node) => (node.$ref ? schema.definitions[node.$ref.split("/").at(-1)] : node);
  const tags = (node, tag) => node.anyOf?.flatMap((each) => tags(resolved(each), tag)) ?? values(node.properties[tag]);
  return {
    check: (type, value) =>
      assert.ok(ajv.validate(`types#/definitions/${type}`, value), `${type}: ${JSON.stringify(value)}`),
    members: (type, tag) => (tag ? tags : values)(schema.definitions[type], tag).toSorted(),
  };
}

/** The variants of a Rust enum, in kebab case. */
function variants(path, name) {
  const [, body] = new RegExp(`enum ${name} \\{(.*?)\\n\\}`, "s").exec(source(`crates/${path}`));
  const names = body.match(/(?<=^ {4})[A-Z]\w*/gm);
  return names.map((variant) => variant.replace(/\B[A-Z]/g, "-$&").toLowerCase()).sort();
}

const types = { ddz: typesOf("ddz/types.ts"), uno: typesOf("uno/types.ts"), problem: typesOf("problem.ts") };

test("each union that is written by hand has just what the engine has", () => {
  assert.deepEqual(types.ddz.members("CardFault"), variants("ddz-sim/src/notation/error.rs", "ParseCardError"));
  assert.deepEqual(types.ddz.members("Rank"), ddz.RANKS.toSorted());
  assert.deepEqual(types.ddz.members("Bot"), ddz.BOTS.toSorted());
  assert.deepEqual(types.uno.members("Bot"), uno.BOTS.toSorted());
});

const TRIES = {
  ddz: ["", "?", "pass", "bid 1", "call", "rob", "double", "3", "33", "34", "2", "34567", "BR"],
  uno: ["?", "pass", "draw", "R5", "5", "W", "W4", "red", "challenge", "uno", "catch 1", "swap 2", "G+ uno"],
};
const OPTIONS = {
  ddz: [{ preset: "contest" }, ...ddz.AUCTIONS.map((auction) => ({ auction, doubling: auction !== "open" }))],
  uno: [{ players: 3 }, { players: 4, target: 60, house: uno.HOUSE_RULES }],
};

for (const [name, engine] of Object.entries({ ddz, uno })) {
  const { check } = types[name];

  test(`${name}: all that a room gives has its type`, () => {
    for (const [seed, options] of OPTIONS[name].entries()) {
      const room = new engine.Room({ ...options, seed, people: [1, 2], bots: ["heuristic"] });
      for (const choice of range(150)) {
        for (const seat of [1, 2]) {
          check("Scene", room.scene(seat));
          check("Observation", room.observation(seat));
          room.news(seat).forEach((remark) => check("Remark", remark));
          for (const { ok, refusal, ...reading } of TRIES[name].map((move) => room.check(move, seat))) {
            check(ok ? "Reading" : "Refusal", refusal ?? reading);
          }
        }
        if (takeTurn(room, choice % 5 ? 0 : choice)) continue;
        room
          .game()
          .updates(1)
          .forEach((event) => check("Event", event));
        room.nextDeal();
      }
    }
  });

  test(`${name}: a contest's positions and differences have their types`, () => {
    const contest = new engine.Contest(fixture(name === "uno" ? "uno/sample-1.txt" : "ddz/sample.txt"));
    range(contest.steps + 1).forEach((step) => check("ContestPosition", contest.at(step)));
    ["", "A R1", "1 3"].forEach((trace) => check("Difference", contest.diff(trace)));
  });
}

test("advice, reviews and endgames have their types", () => {
  const game = ddz.Game.fromJSON(fixture("saved/ddz-with-mistakes.json"));
  for (const number of range(game.history.length, 1))
    types.ddz.check("ReviewedMove", game.reviewMove(number, { effort: 8 }));
  const endgame = ddz.Game.fromPosition(["3BR", "4"]);
  types.ddz.check("Analysis", ddz.analyse(endgame.observation()));
  assert.deepEqual(types.ddz.members("MistakeReason", "code"), variants("ddz-ai/src/reason/mod.rs", "MistakeReason"));
  types.ddz.check("Solution", endgame.solve());
  types.ddz.check("CoachMove", new ddz.Coach(endgame).advance());
  types.ddz.check("OpenPosition", endgame.openPosition());
  types.ddz.check("FollowedScene", new ddz.Follower("3345579TTJQQKA22B").scene());
  types.ddz.check("Puzzle", ddz.puzzle());
});

test("every problem can happen, and has its type", () => {
  const hand = "3345579TTJQQKA22B";
  const follow = (...moves) => {
    const follower = new ddz.Follower(hand, { seat: 2, landlord: 1 });
    moves.forEach((move) => follower.play(move, 1));
    return follower;
  };
  const errors = [
    () => new uno.Game({ players: 11 }),
    () => uno.Game.fromJSON("{}"),
    () => uno.Game.fromJSON({ format: 9 }),
    () => uno.Game.fromJSON({ game: "ddz" }),
    () => new ddz.Weights(new Uint8Array()),
    () => ddz.cards("33333"),
    () => ddz.plays("3", { last: "34" }),
    () => ddz.Game.fromPosition(["3", ""]),
    () => ddz.Game.fromPosition(["3"]),
    () => ddz.Game.fromPosition(["3", "4"], { lastPlay: { seat: 1, move: "5" } }),
    () => ddz.Game.fromPosition(["3", "4"], { landlord: 3 }),
    () => ddz.Game.fromPosition(["333344445555666677778", "9"]).solve(),
    () => new ddz.Game().solve(),
    () => ddz.advise(new ddz.Game().observation(2)),
    () => new ddz.Follower("3"),
    () => new ddz.Follower(hand, { landlord: 1 }).observation(),
    () => follow().showLandlordCards("3"),
    () => follow().showLandlordCards("B66"),
    () => follow().correct({ stake: 0 }),
    () => follow("B"),
    () => follow("3456789TJQKA", "667788", "89TJQ"),
  ].map(thrown);
  for (const [name, engine] of Object.entries({ uno, ddz, codenames })) {
    const bad = readdirSync(join(ROOT, "fixtures", name)).filter((entry) => entry.startsWith("error-"));
    errors.push(...bad.map((entry) => thrown(() => engine.solveContest(fixture(`${name}/${entry}`)))));
  }
  const problems = errors.flatMap(({ problem }) => problem ?? []);
  problems.forEach((problem) => types.problem.check("Problem", problem));
  // These two take 5,000,000 words or 100,000,000 turns.
  const codes = new Set(["too-large", "turn-limit", ...problems.map(({ code }) => code)]);
  assert.deepEqual([...codes].sort(), types.problem.members("Problem", "code"));
});
