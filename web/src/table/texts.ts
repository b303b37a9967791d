import { translator } from "../lib/i18n";

export const texts = {
  ddz: { en: "Dou Dizhu", zh: "斗地主" },
  uno: { en: "UNO", zh: "UNO" },
  play: { en: "Play", zh: "开始游戏" },
  resume: { en: "Continue", zh: "继续游戏" },
  newTable: { en: "New table", zh: "新开一桌" },
  start: { en: "Deal", zh: "发牌" },
  howTo: { en: "How to play", zh: "玩法说明" },
  menu: { en: "Menu", zh: "菜单" },
  undo: { en: "Undo", zh: "悔牌" },
  export: { en: "Export", zh: "导出牌局" },
  mute: { en: "Mute", zh: "静音" },
  unmute: { en: "Turn the sound on", zh: "打开声音" },
  handOver: { en: "Let a bot play for me", zh: "托管" },
  takeBack: { en: "Play for myself", zh: "取消托管" },

  self: { en: "You", zh: "我" },
  player: { en: "Player", zh: "玩家" },
  personName: { en: "Player {seat}", zh: "玩家{seat}号" },
  botNames: {
    en: "Otto,Milo,Daisy,Felix,Hazel,Jasper,Ruby,Victor,Iris,Theo",
    zh: "阿福,豆豆,小满,大壮,阿兰,老周,桃子,九叔,云姨,石头",
  },
  level: { en: "Opponents", zh: "难度" },
  "level-random": { en: "Random", zh: "随机" },
  "level-contest": { en: "Simple", zh: "简单" },
  "level-casual": { en: "Casual", zh: "新手" },
  "level-heuristic": { en: "Steady", zh: "熟手" },
  "level-net": { en: "Strong", zh: "高手" },
  "level-search": { en: "Master", zh: "大师" },

  handedOver: { en: "Auto", zh: "托管" },
  away: { en: "Away", zh: "离线" },
  ready: { en: "Ready", zh: "已准备" },
  secondsLeft: { en: "{seconds, plural, one {# second} other {# seconds}} left", zh: "还剩 {seconds} 秒" },
  cutOff: { en: "Connection lost. Reconnecting…", zh: "连接断开，正在重连…" },
  yourTurn: { en: "Your turn", zh: "轮到你了" },

  hint: { en: "Hint", zh: "提示" },
  best: { en: "Best", zh: "首选" },
  nth: { en: "Choice {number}", zh: "备选 {number}" },
  estimate: { en: "wins about {win, number, percent}", zh: "胜率约 {win, number, percent}" },
  asPeasant: {
    en: "about {win, number, percent} as a peasant",
    zh: "当农民胜率约 {win, number, percent}",
  },
  expected: { en: "{points} pts", zh: "预计 {points} 分" },
  proved: { en: "Sure win", zh: "必胜" },
  figures: { en: "Figures with hints", zh: "提示时显示胜率" },
  figuresNote: { en: "Without them, a hint only shows the move.", zh: "关掉后，提示只帮你选牌。" },

  cardsLeft: { en: "{count, plural, one {# card} other {# cards}} left", zh: "剩 {count} 张" },
  shareNote: {
    en: "The link opens this finished game, with the names and every hand.",
    zh: "打开链接就能看到这一局的结果，包括昵称和各家的牌。",
  },

  tables: { en: "Your tables", zh: "我的牌桌" },
  tablesApart: { en: "From links and reviews", zh: "别人分享的和复盘试打的" },
  summary: { en: "{seats} players · Deal {deal} · {when}", zh: "{seats} 人 · 第 {deal} 局 · {when}" },
  points: { en: "{points}", zh: "{points} 分" },
};

export const t = translator(texts);
