import { translator } from "../lib/i18n";

export const texts = {
  hand: { en: "Your hand", zh: "我的手牌" },
  counter: { en: "Card counter", zh: "记牌器" },
  bigJoker: { en: "Big joker", zh: "大王" },
  littleJoker: { en: "Little joker", zh: "小王" },
  bigJokerShort: { en: "★", zh: "大王" },
  littleJokerShort: { en: "☆", zh: "小王" },
  bigJokerIndex: { en: "JOKER", zh: "大王" },
  littleJokerIndex: { en: "JOKER", zh: "小王" },

  // Dou Dizhu's kinds of play, by the engine's names.
  single: { en: "Single", zh: "单张" },
  pair: { en: "Pair", zh: "对子" },
  trio: { en: "Trio", zh: "三张" },
  "trio-single": { en: "Trio and single", zh: "三带一" },
  "trio-pair": { en: "Trio and pair", zh: "三带一对" },
  straight: { en: "Straight", zh: "顺子" },
  "pair-chain": { en: "Chain of pairs", zh: "连对" },
  "trio-chain": { en: "Plane", zh: "飞机" },
  "four-chain": { en: "Chain of fours", zh: "四顺" },
  "plane-singles": { en: "Plane with singles", zh: "飞机带单" },
  "plane-pairs": { en: "Plane with pairs", zh: "飞机带对" },
  "four-singles": { en: "Four and two singles", zh: "四带二" },
  "four-pairs": { en: "Four and two pairs", zh: "四带两对" },
  bomb: { en: "Bomb", zh: "炸弹" },
  rocket: { en: "Rocket", zh: "王炸" },

  // UNO's colours and cards.
  R: { en: "Red", zh: "红色" },
  Y: { en: "Yellow", zh: "黄色" },
  G: { en: "Green", zh: "绿色" },
  B: { en: "Blue", zh: "蓝色" },
  W: { en: "Wild", zh: "变色牌" },
  W4: { en: "Wild +4", zh: "+4 变色牌" },
  skip: { en: "skip", zh: "禁止" },
  reverse: { en: "reverse", zh: "反转" },
};

export const t = translator(texts);

export function rankName(rank: string): string {
  return { T: "10", B: t("littleJoker"), R: t("bigJoker") }[rank] ?? rank;
}

export function cardsName(ranks: Iterable<string>): string {
  return [...ranks].map(rankName).join(" ");
}

export function unoCardName(card: string): string {
  if (card === "W" || card === "W4") return t(card);
  const [color, face] = [card.charAt(0) as "R" | "Y" | "G" | "B", card.charAt(1)];
  return `${t(color)} ${{ S: t("skip"), R: t("reverse"), "+": "+2" }[face] ?? face}`;
}
