import { translator } from "../../lib/i18n";

export const texts = {
  title: { en: "Your mistakes", zh: "错题本" },
  blurb: { en: "Try again where you went wrong", zh: "把打错的牌再打一遍" },
  waiting: { en: "{count, plural, one {# problem} other {# problems}} to solve", zh: "还有 {count} 道题" },
  empty: {
    en: "When you review a deal of your own to the end, your mistakes come back here until you get them right.",
    zh: "复盘自己的牌局，分析完毕后，失误就会收进这里，直到你打对为止。",
  },
  solved: { en: "You have put {count} right.", zh: "已经订正了 {count} 道。" },
  review: { en: "Review a deal", zh: "去复盘" },
  task: { en: "You went wrong here. What is better?", zh: "这一手当时打错了，该怎么打？" },
  taken: { en: "The landlord took {cards}", zh: "底牌是 {cards}" },
  right: { en: "Right", zh: "答对了" },
  wrong: { en: "Not yet. It will come back.", zh: "还不对，这道题之后会再出现" },
  next: { en: "Next", zh: "下一题" },
  done: { en: "Done", zh: "完成" },
  answer: { en: "Your answer", zh: "你的答案" },
  remove: { en: "Remove this problem", zh: "移除这道题" },
};

export const t = translator(texts);
