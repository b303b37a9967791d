import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codenames, ddz, InvalidInput, uno } from "games-sim";

import { BINARY, cli, cliJson, fixture, range, ROOT, thrown } from "./support.js";

for (const [name, engine] of Object.entries({ uno, ddz, codenames })) {
  test(`${name}: each fixture gets the command line's answer, or its error and place`, () => {
    for (const entry of readdirSync(join(ROOT, "fixtures", name))) {
      const input = fixture(`${name}/${entry}`);
      const native = spawnSync(BINARY, [name], { input, encoding: "utf8" });
      if (native.status === 0) {
        assert.equal(`${engine.solveContest(input)}\n`, native.stdout, entry);
        assert.equal(`${new engine.Contest(input).answer}\n`, native.stdout, entry);
        continue;
      }
      const error = thrown(() => new engine.Contest(input));
      assert.ok(error instanceof InvalidInput && error.reason !== "bad-argument", entry);
      const { line, column, message } = error.problem;
      assert.ok(native.stderr.includes(message.replace(/^line \d+, column \d+: /, "")), entry);
      if (line) assert.match(native.stderr, new RegExp(`\\b${line}(:|, column )${column}\\b`), entry);
      assert.equal(line === undefined, ["out-of-cards", "endless"].includes(error.reason), entry);
    }
  });

  test(`${name}: the largest input is answered`, () => {
    const input = cli([name, "gen", "--max", "--seed", "1"]);
    assert.ok(`${engine.solveContest(input)}\n` === cli([name], input));
  });
}

for (const [name, engine, sample] of [
  ["uno", uno, "sample-2.txt"],
  ["ddz", ddz, "sample.txt"],
]) {
  const input = fixture(`${name}/${sample}`);

  test(`${name}: the steps have the trace's plays, in any order of asking`, () => {
    const contest = new engine.Contest(input);
    const positions = range(contest.steps + 1)
      .reverse()
      .map((step) => contest.at(step))
      .reverse();
    const plays = (events) => events.filter(({ type }) => type === "play");
    assert.deepEqual(plays(positions.flatMap(({ events }) => events)), plays(cliJson([name, "--trace"], input)));
    assert.equal(positions.at(-1).to_move, null);
    assert.throws(() => contest.at(contest.steps + 1), RangeError);
  });

  test(`${name}: a difference points at its step`, () => {
    const [contest, trace] = [new engine.Contest(input), cli([name, "--trace=plain"], input)];
    assert.equal(contest.diff(trace), null);
    const { play, step, ours, theirs, line } = contest.diff(trace.split("\n").with(4, "oops").join("\n"));
    assert.deepEqual([play, theirs, line], [5, null, { number: 5, text: "oops" }]);
    const event = contest.at(step).events.find(({ type }) => type === "play");
    assert.deepEqual([contest.at(step).plays, ours], [5, { seat: event.seat, move: event.card ?? event.cards }]);
  });
}

test("the longest UNO game can be jumped about in", () => {
  const input = cli(["uno", "gen", "--max", "--seed", "1"]);
  const [contest, [result]] = [new uno.Contest(input), cliJson(["uno"], input)];
  assert.equal(contest.steps, result.turns);
  assert.equal(contest.at(contest.steps).plays, result.plays);
  const middle = contest.at(contest.steps >> 1);
  for (const step of range(200, middle.step + 1)) assert.equal(contest.at(step).step, step);
  assert.deepEqual(contest.at(middle.step), middle);
  const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);
  assert.deepEqual(middle.hands.map(total), middle.hand_sizes);
});

test("a Codenames board has its cells and the trace's guesses", () => {
  const input = fixture("codenames/won-and-impossible.txt");
  const contest = new codenames.Contest(input);
  const steps = range(contest.boards, 1).flatMap((board) =>
    contest.board(board).steps.map((step) => ({ type: "step", board, ...step })),
  );
  assert.deepEqual(
    steps,
    cliJson(["codenames", "--trace"], input).filter(({ type }) => type === "step"),
  );
  assert.deepEqual([contest.board(3).hint, contest.board(1).cells[24].letter], [null, "y"]);
});

test("a dictionary solves boards one at a time or together", () => {
  const board = "rBBnR/NRnbB/nRRnR/NRxBr/nBRbB";
  const words = new codenames.Dictionary(new Set(["cheat", "zebra", "zat", "tab"]));
  const hints = [
    { word: "zat", guesses: 2 },
    { word: "tab", guesses: 2 },
  ];
  assert.deepEqual(
    [words.solve(board), words.solveBatch([board]), words.winningHints(board)],
    [hints[0], [hints[0]], hints],
  );
  assert.deepEqual(
    [...codenames.Dictionary.fromList("n,word\r\n1,tab\r\n2,cat\r\n", { column: "word" })],
    ["tab", "cat"],
  );
  assert.equal(thrown(() => words.solve("r")).reason, "bad-board");
  assert.equal(thrown(() => new codenames.Dictionary(["a1"])).reason, "bad-word");
});
