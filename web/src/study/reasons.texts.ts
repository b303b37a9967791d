import { translator } from "../lib/i18n";

/** By the engine's codes. `ours` is the move that was made, and `other` the better one. */
export const texts = {
  // The quotes keep ranks apart from the figures beside them.
  cards: { en: "“{cards}”", zh: " {cards} " },
  B: { en: "the little joker", zh: "小王" },
  R: { en: "the big joker", zh: "大王" },
  BR: { en: "the rocket", zh: "王炸" },
  play: { en: "{cards}", zh: "出{cards}" },
  pass: { en: "a pass", zh: "不出" },
  bidding: {
    en: "{verb, select, bid {a bid of {bid}} other {a {verb}}}",
    zh: "{verb, select, bid {叫 {bid} 分} other {{label}}}",
  },
  bomb: { en: "the bomb {cards}", zh: "炸弹 {cards} " },

  "strong-hand": {
    en: "this hand is worth {other}: it wins {win, number, percent} of the time and scores {otherPoints}, where {ours} scores {ourPoints}.",
    zh: "这手牌值得{other}：胜率有 {win, number, percent}，预计得 {otherPoints} 分，{ours}是 {ourPoints} 分。",
  },
  "weak-hand": {
    en: "this hand is not worth {ours}: it wins {win, number, percent} of the time and scores {ourPoints}, where {other} scores {otherPoints}.",
    zh: "这手牌不值得{ours}：胜率是 {win, number, percent}，预计得 {ourPoints} 分，{other}是 {otherPoints} 分。",
  },
  "better-as-landlord": {
    en: "after {other} this hand wins {better, number, percent} of the time as landlord, and after {ours} only {played, number, percent} as a peasant.",
    zh: "{other}当地主，胜率是 {better, number, percent}；{ours}当农民只有 {played, number, percent}。",
  },
  "better-as-peasant": {
    en: "this hand is not worth {ours}: it wins {played, number, percent} of the time as landlord, and {better, number, percent} as a peasant.",
    zh: "这手牌不值得{ours}：当地主胜率只有 {played, number, percent}，当农民有 {better, number, percent}。",
  },
  "goes-out": { en: "{other} plays the last cards, and wins at once.", zh: "{other}就出完了，直接获胜。" },
  "sure-win": {
    en: "{other} is a sure win and scores {otherPoints}, where {ours} wins {played, number, percent} of the time and scores {ourPoints}.",
    zh: "{other}必胜，预计得 {otherPoints} 分；{ours}的胜率是 {played, number, percent}，预计得 {ourPoints} 分。",
  },
  "lets-out": {
    en: "an opponent goes straight out {played, number, percent} of the time after {ours}, and {better, number, percent} after {other}.",
    zh: "{ours}，对手有 {played, number, percent} 的可能马上走完；{other}是 {better, number, percent}。",
  },
  "blocks-partner": {
    en: "the partner goes straight out {better, number, percent} of the time after {other}, and {played, number, percent} after {ours}.",
    zh: "{other}，队友有 {better, number, percent} 的可能马上走完；{ours}是 {played, number, percent}。",
  },
  "breaks-bomb": {
    en: "{ours} breaks up {bomb}, and {other} keeps it whole.",
    zh: "{ours}拆了{bomb}，{other}能把它留着。",
  },
  "whole-bomb": {
    en: "{ours} breaks up {bomb}, which doubles the stake if it is played whole.",
    zh: "{ours}拆了{bomb}，直接炸出去能翻倍。",
  },
  "risky-bomb": {
    en: "{ours} doubles the stake of a game that it wins only {win, number, percent} of the time.",
    zh: "{ours}让输赢翻倍，可胜率只有 {win, number, percent}。",
  },
  "early-bomb": { en: "{other} keeps {bomb} for later.", zh: "{other}可以把{bomb}留到后面。" },
  "missed-bomb": {
    en: "{other} doubles the stake, and wins {win, number, percent} of the time.",
    zh: "{other}能翻倍，胜率有 {win, number, percent}。",
  },
  "smaller-score": {
    en: "{ours} wins about as often or more, but with later doublings it scores {ourPoints}, and {other} scores {otherPoints}.",
    zh: "{ours}的胜率不差，但算上后面的翻倍，预计得 {ourPoints} 分，{other}是 {otherPoints} 分。",
  },
  "beats-partner": {
    en: "{ours} beats the partner, who played {play}, and a pass lets that stand.",
    zh: "{ours}压了队友的{play}，这手该让队友过。",
  },
  "sure-lead": {
    en: "no opponent can beat {other}, so it wins the lead.",
    zh: "{other}，对手管不上，能拿到牌权。",
  },
  "missed-lead": {
    en: "{other} is likely to win the lead: an opponent can beat it only {beaten, number, percent} of the time.",
    zh: "{other}多半能拿到牌权，对手管得上的可能只有 {beaten, number, percent}。",
  },
  "more-plays": {
    en: "the hand needs {played, plural, one {# play} other {# plays}} after {ours}, and {better} after {other}.",
    zh: "{ours}之后还剩 {played} 手牌，{other}只剩 {better} 手。",
  },
  "spends-high": {
    en: "{other} keeps {cards} to win a later trick.",
    zh: "{other}能留下{cards}，后面用来抢牌权。",
  },
  "easier-to-beat": {
    en: "the chance that an opponent can beat {ours} is {played, number, percent}, and for {other} it is {better, number, percent}.",
    zh: "{ours}，对手有 {played, number, percent} 的可能管得上；{other}是 {better, number, percent}。",
  },
  wasted: {
    en: "an opponent can beat {ours} {beaten, number, percent} of the time, and a pass keeps it.",
    zh: "{ours}，对手有 {beaten, number, percent} 的可能管得上；不出能把牌留着。",
  },
  "lets-shed": {
    en: "the next opponent most likely plays {play} after {ours}, and passes after {other}.",
    zh: "{ours}，对手最可能跟上{play}；{other}，对手多半不出。",
  },
  "cheap-answer": {
    en: "the next opponent most likely gets by with {cheap} after {ours}, and spends {dear} after {other}.",
    zh: "{ours}，对手最可能用{cheap}就管上了；{other}，对手最可能要用掉{dear}。",
  },
  "no-way-back": {
    en: "after {other}, {play} may win the lead back, and {ours} leaves no high play of its own kind.",
    zh: "{other}，后面有{play}可以回手；{ours}，同样的牌型没有大牌可以回手。",
  },
  "breaks-up": {
    en: "{ours} breaks up {play}, and {other} keeps it whole.",
    zh: "{ours}拆了{play}，{other}能把它留着。",
  },
  "leaves-to-partner": {
    en: "a pass leaves the trick to the partner, who played {play}, and {other} takes it over.",
    zh: "不出是把这一轮留给队友的{play}，{other}能自己接过来。",
  },
  "keeps-low": {
    en: "{ours} leaves the low {cards} still to be played, and {other} gets rid of it.",
    zh: "{ours}把小牌{cards}留在了手里，{other}能把它走掉。",
  },
  "lets-stand": {
    en: "a pass lets {play} from an opponent stand, and {other} beats it.",
    zh: "不出就放过了对手的{play}，{other}能管上。",
  },
  "lower-chance": {
    en: "in the likely deals {other} wins {better, number, percent} of the time, and {ours} wins {played, number, percent}.",
    zh: "按各家可能的牌来算，{other}的胜率是 {better, number, percent}，{ours}是 {played, number, percent}。",
  },
};

export const t = translator(texts);
