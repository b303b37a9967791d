import { ddz } from "games-sim";

import { expect, test } from "../../tests/site.js";
import { language, percent } from "../lib/i18n.ts";
import { reasonText } from "./reasons.ts";

function inBoth(mistake, legal = []) {
  return ["zh", "en"].map((name) => {
    language.value = name;
    return reasonText(mistake, legal);
  });
}

const mistake = (reason, [move, win, points = -1.04], [other, otherWin, otherPoints = 0.26]) => ({
  reason,
  played: { move, win, points },
  better: { move: other, win: otherWin, points: otherPoints },
});

test("the engine's reasons have the chances of the moves beside them, and contrast no equal percents", () => {
  const marked = Array.from({ length: 12 }, (_, seed) => seed).flatMap((seed) => {
    const room = new ddz.Room({ people: [], bots: ["casual", "heuristic", "casual"], auction: "rob", seed });
    while (room.step());
    const game = room.game();
    return game.history.flatMap((_, index) => {
      const { mistake } = game.reviewMove(index + 1, { effort: 24 });
      return mistake ? { mistake, legal: game.copy(index).openPosition().legal } : [];
    });
  });
  const ofWinning = /-hand|sure-win|risky-bomb|missed-bomb|lower-chance/;
  const counts = new Set();
  for (const { mistake, legal } of marked) {
    for (const sentence of inBoth(mistake, legal)) {
      const figures = sentence.match(/\d+%/g) ?? [];
      counts.add(figures.length);
      expect([...new Set(figures)], sentence).toEqual(figures);
      const beside = [mistake.played, mistake.better].map(({ win }) => percent(win));
      if (ofWinning.test(mistake.reason.code))
        expect(beside, sentence).toEqual(expect.arrayContaining(figures));
    }
  }
  expect([...counts].sort()).toEqual([0, 1, 2]);
});

test("a chance is rounded alike in a sentence and on its own", () => {
  const [sentence] = inBoth(mistake({ code: "risky-bomb", win: 0.285 }, ["3333", 0.285], ["pass", 0.5]));
  expect([sentence.match(/\d+%/)[0], percent(0.285)]).toEqual(["29%", "29%"]);
});

test("a broken bomb is told apart from one that should have been played whole", () => {
  const reason = { code: "breaks-bomb", bomb: "BR" };
  expect(inBoth(mistake(reason, ["B", 0.5], ["BR", 0.9]))).toEqual([
    "出小王拆了王炸，直接炸出去能翻倍。",
    "The little joker breaks up the rocket, which doubles the stake if it is played whole.",
  ]);
  expect(inBoth(mistake(reason, ["B", 0.5], ["pass", 0.9]))).toEqual([
    "出小王拆了王炸，不出能把它留着。",
    "The little joker breaks up the rocket, and a pass keeps it whole.",
  ]);
});

test("a bid is set beside a pass only where the percents differ in its favour", () => {
  const bidding = (asPeasant) =>
    inBoth(mistake({ code: "strong-hand", win: 0.38 }, ["pass", asPeasant], ["bid 2", 0.38]), [
      "bid 2",
      "pass",
    ]);
  expect(bidding(0.27)).toEqual([
    "叫 2 分当地主，胜率是 38%；不叫当农民只有 27%。",
    "After a bid of 2 this hand wins 38% of the time as landlord, and after a pass only 27% as a peasant.",
  ]);
  for (const asPeasant of [0.377, 0.5])
    expect(bidding(asPeasant)[0]).toBe("这手牌值得叫 2 分：胜率有 38%，预计得 +0.3 分，不叫是 −1 分。");
});

test("where the chances are alike, the points tell the moves apart", () => {
  const bidding = (low, high) =>
    inBoth(mistake({ code: "weak-hand", win: 0.25 }, ["bid 3", 0.25, low], ["bid 1", 0.25, high]), [
      "bid 1",
      "bid 3",
      "pass",
    ])[1];
  expect(bidding(-3.52, -1.38)).toBe(
    "This hand is not worth a bid of 3: it wins 25% of the time and scores −3.5, where a bid of 1 scores −1.4.",
  );
  expect(bidding(-1.44, -1.36)).toMatch(/−1\.44, .* −1\.36\.$/);
  expect(inBoth(mistake({ code: "sure-win", played: 0.99 }, ["B", 0.99, 1.99], ["BR", 1, 4]))[0]).toBe(
    "出王炸必胜，预计得 +4 分；出小王的胜率是 99%，预计得 +2 分。",
  );
});
