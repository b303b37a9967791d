import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ddz, IllegalMove, uno } from "games-sim";

import { cli, cliJson, file, playOut, range, ROOT, thrown } from "./support.js";

const GAMES = { uno, ddz };

for (const [name, engine] of Object.entries(GAMES)) {
  test(`${name}: the command line replays a save to the same end`, () => {
    const game = playOut(new engine.Game({ seed: 5 }));
    const events = cliJson([name, "replay", file("game.json", JSON.stringify(game))]);
    const end = events.find((event) => event.type === "end");
    assert.deepEqual(end, game.updates(1).at(-1));
    assert.deepEqual([end.winners, end.scores], [game.winners, game.scores]);
  });

  test(`${name}: every bot with no randomness chooses as the command line's does`, () => {
    const game = new engine.Game({ seed: 2 });
    const requests = [];
    while (!game.isOver && requests.length < 12) {
      requests.push(game.observation());
      game.play(game.ask("heuristic", { seed: 1 }));
    }
    const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
    for (const bot of name === "uno" ? ["contest", "heuristic"] : ["contest", "heuristic", "net"]) {
      const ours = requests.map((request) => engine.ask(bot, request));
      assert.deepEqual(ours, cli([name, "bot", bot], input).trim().split("\n"), bot);
    }
  });

  test(`${name}: a save of every format opens whole`, () => {
    const folder = join(ROOT, `crates/${name}-sim/tests/fixtures`);
    for (const entry of readdirSync(folder)) {
      const saved = readFileSync(join(folder, entry));
      assert.deepEqual(engine.Game.fromJSON(saved).toJSON().moves, JSON.parse(saved).moves, entry);
    }
  });

  test(`${name}: a save opens as people keep it, and a bad one has a reason`, () => {
    const game = playOut(new engine.Game({ seed: 1 }));
    const text = JSON.stringify(game, null, 2);
    const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
    for (const saved of [
      game.toJSON(),
      `\ufeff${text.replaceAll("\n", "\r\n")}`,
      Buffer.from(`\ufeff${text}`),
      utf16,
      Buffer.from(utf16).swap16(),
    ]) {
      assert.deepEqual(engine.Game.fromJSON(saved).toJSON(), game.toJSON());
    }
    const other = new GAMES[name === "uno" ? "ddz" : "uno"].Game();
    const bad = [text.slice(0, -40), { ...game.toJSON(), format: 99 }, other.toJSON(), new Uint8Array([123, 255])];
    bad.push(utf16.subarray(0, -1));
    for (const kind of [engine.Game, engine.Room]) {
      const reasons = bad.map((saved) => thrown(() => kind.fromJSON(saved)).reason);
      assert.deepEqual(reasons, ["bad-save", "newer-format", "other-game", "not-text", "not-text"]);
    }
  });

  test(`${name}: a copy and an undo go back, and leave the game alone`, () => {
    const game = playOut(new engine.Game({ seed: 3 }));
    const [history, copy] = [game.history, game.copy()];
    assert.deepEqual(copy.undo(), history.at(-1));
    assert.deepEqual(copy.toJSON(), game.copy(history.length - 1).toJSON());
    assert.deepEqual(game.history, history);
    assert.equal(game.copy(0).undo(), null);
  });

  test(`${name}: seeds are exact to 64 bits, and new when none is given`, () => {
    const hands = (seed) => JSON.stringify(new engine.Game({ seed }).hands);
    assert.equal(hands(2n ** 64n - 1n), hands("18446744073709551615"));
    assert.notEqual(hands(2n ** 64n - 1n), hands(2n ** 64n - 2n));
    assert.equal(new Set(range(5).map(() => hands(undefined))).size, 5);
    for (const seed of [-1, 0.5, 2 ** 53, 2n ** 64n, "", "1e3", null]) assert.throws(() => hands(seed), /seed must/);
  });

  test(`${name}: a game's rules and observation make another like it`, () => {
    const game = new engine.Game(
      name === "uno" ? { handSize: 4, house: ["jump-in"] } : { minStraight: 6, auction: "rob" },
    );
    assert.deepEqual(new engine.Game(game.rules).rules, game.rules);
    assert.deepEqual(engine.Game.fromObservation(game.observation()).view(), game.view());
  });
}

test("a refusal has its reason and values, and changes nothing", () => {
  const game = ddz.Game.fromPosition(["3459", "4"], { lastPlay: { seat: 2, move: "7" } });
  const error = thrown(() => game.play("5"));
  assert.ok(error instanceof IllegalMove);
  assert.deepEqual([error.reason, error.refusal.last, error.refusal.kind], ["too-low", "7", "single"]);
  assert.deepEqual(game.check("5"), { ok: false, refusal: error.refusal });
  assert.deepEqual(game.check("9"), { ok: true, move: "9", kind: "single" });
  assert.deepEqual([game.history, game.lastPlay], [[], { seat: 2, move: "7" }]);
});

test("a UNO seat sees its own draws alone, and is not told that another can play one", () => {
  const game = uno.Game.fromPosition([["G1", "G2"], "B3 B4"], { top: "R5", pile: ["R7", "Y9"] });
  const before = game.view(2);
  assert.deepEqual(game.play("draw"), [{ type: "draw", seat: 1, card: "R7" }]);
  assert.deepEqual([game.view(1).drawn, game.view(2)], ["R7", before]);
  game.play("pass");
  assert.deepEqual(game.updates(2).at(-2), { type: "draw", seat: 1, card: null });
  assert.deepEqual(game.view(3).hand, []);
});

test("a misspelt option is refused", () => {
  assert.throws(() => new uno.Game({ player: 4 }), /unknown field `player`/);
  assert.throws(() => new ddz.Room({ bot: ["net"] }), /unknown field `bot`/);
  assert.throws(() => new uno.Game().ask("random", { sead: 1 }), /no option "sead"/);
  assert.throws(() => new uno.Game(4), TypeError);
  assert.throws(() => new uno.Game({ target: NaN }), TypeError);
});
