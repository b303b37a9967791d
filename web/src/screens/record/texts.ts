import { translator } from "../../lib/i18n";

export const texts = {
  title: { en: "Your record", zh: "战绩" },
  blurb: { en: "Wins and points by level, and your accuracy", zh: "各难度的胜率、得分和出牌准确率" },
  none: {
    en: "Each deal that you finish against the bots is counted here.",
    zh: "和电脑打完一局，就会记在这里。",
  },
  deals: { en: "Deals", zh: "局数" },
  wins: { en: "Wins", zh: "胜局" },
  rate: { en: "Win rate", zh: "胜率" },
  points: { en: "Points", zh: "得分" },
  all: { en: "In all", zh: "合计" },
  accuracy: { en: "Accuracy", zh: "出牌准确率" },
  accuracyNote: {
    en: "{mean, number, percent} over {count, plural, one {the # deal} other {the last # deals}} that you reviewed",
    zh: "最近复盘的 {count} 局，平均 {mean, number, percent}",
  },
  noAccuracy: {
    en: "Review a deal, and its accuracy appears here.",
    zh: "复盘过的牌局，会在这里画出准确率的变化。",
  },
  kept: {
    en: "Deleting a table leaves its deals in the record. The same cards count only once.",
    zh: "删除牌桌不影响战绩。同一副牌只记一次。",
  },
};

export const t = translator(texts);
