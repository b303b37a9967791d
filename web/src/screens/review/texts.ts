import { translator } from "../../lib/i18n";

export const texts = {
  title: { en: "Review", zh: "复盘" },
  blurb: { en: "See where a game was won or lost", zh: "看胜率走势，找出哪手打错了" },
  intro: {
    en: "Go through a finished game of Dou Dizhu with every hand open: how the chances went, and where there was a better move.",
    zh: "把打完的斗地主明牌回放一遍，看看胜率怎么变化，哪一手有更好的出法。",
  },
  noneYet: { en: "The deals that you finish will be listed here.", zh: "打完的牌局会列在这里。" },
  playOne: { en: "Play one", zh: "去打一局" },
  yourDeals: { en: "Your deals", zh: "我的牌局" },
  inFile: { en: "In the file", zh: "文件里的牌局" },
  tooLarge: { en: "That file is too large to be a saved game.", zh: "文件太大，不像是牌局存档。" },
  notSaved: {
    en: "That is not a saved game of Dou Dizhu, or it is damaged.",
    zh: "这不是斗地主的存档，或者内容已损坏。",
  },
  unfinished: {
    en: "A review shows every hand, so it needs a game of two or three that was played to its end.",
    zh: "复盘会亮出各家的牌，所以只能看已经打完的两人或三人牌局。",
  },

  graph: { en: "A graph of the landlord's chance, move by move", zh: "地主胜率走势图" },

  move: { en: "Move", zh: "第几手" },
  moves: { en: "Moves", zh: "出牌记录" },
  start: { en: "The deal", zh: "开局" },
  startNote: {
    en: "The graph sees every hand. Each move is judged only by what its player could see.",
    zh: "走势图按明牌估算；每一手的好坏，只按出牌人当时能看到的牌来评。",
  },
  moveBy: { en: "{number}. {name}", zh: "第 {number} 手 · {name}" },
  chance: { en: "Landlord about {chance, number, percent}", zh: "地主胜率约 {chance, number, percent}" },
  played: { en: "Played", zh: "实战" },
  forced: { en: "The only move", zh: "别无选择" },
  mistake: { en: "Mistake", zh: "失误" },
  better: { en: "Better", zh: "推荐" },
  nextMistake: { en: "Next mistake", zh: "下一处失误" },
  retry: { en: "Retry", zh: "重打这手" },
  playOn: { en: "Play on", zh: "接着打" },

  whose: { en: "Moves of", zh: "看谁的出牌" },
  all: { en: "All", zh: "全部" },
  judging: { en: "Judging…", zh: "正在分析…" },
  refining: { en: "Refining…", zh: "正在细算…" },
  stopped: { en: "Stopped", zh: "已暂停" },
  resume: { en: "Go on", zh: "继续" },
  judged: {
    en: "{count, plural, =0 {No clear mistake} one {# mistake} other {# mistakes}}",
    zh: "{count, plural, =0 {分析完毕，没有明显失误} other {分析完毕，共 # 处失误}}",
  },
  shareNote: {
    en: "The link opens this review, with the names and every hand.",
    zh: "打开链接就能复盘这一局，包括昵称和各家的牌。",
  },
};

export const t = translator(texts);
