import { translator } from "../../lib/i18n";

export const texts = {
  title: { en: "Contest", zh: "赛题调试" },
  blurb: { en: "Answers and traces for three problems", zh: "三道编程题：看答案、看过程、对拍" },
  titleOf: { en: "Contest · {problem}", zh: "赛题 · {problem}" },

  problem: { en: "Problem", zh: "题目" },
  uno: { en: "UNO", zh: "UNO" },
  ddz: { en: "Dou Dizhu", zh: "斗地主" },
  codenames: { en: "Codenames", zh: "行动代号" },
  unoFormat: {
    en: "Four hands of five cards, the pile's size, and the pile. A card is R, Y, B or G, and then 0 to 9, +, R or S.",
    zh: "四行手牌，每行五张；然后是牌堆张数和牌堆。每张牌先写颜色 R、Y、B、G，再写 0 到 9、+、R 或 S。",
  },
  ddzFormat: {
    en: "The number of seats, a line for each hand, the landlord's three cards, and the seat that bids first.",
    zh: "先是人数，再每行一家手牌，然后是三张底牌和先叫牌的座位号。",
  },
  codenamesFormat: {
    en: "A count and that many words, then a count and that many boards of five rows.",
    zh: "先是单词个数和各个单词，再是棋盘个数和各个棋盘，每个棋盘五行。",
  },
  shortStraights: { en: "Allow straights of five", zh: "允许五张的顺子" },
  input: { en: "Input", zh: "输入数据" },
  pasteInput: { en: "Paste the input, or drop a file", zh: "粘贴输入数据，或把文件拖进来" },
  longText: { en: "A long text", zh: "一段长文本" },
  bytes: { en: "{count, number} bytes", zh: "{count, number} 字节" },
  remove: { en: "Remove", zh: "移除" },
  sample: { en: "Sample", zh: "填入样例" },
  solve: { en: "Solve", zh: "求解" },
  place: { en: "Line {line}, column {column}", zh: "第 {line} 行，第 {column} 列" },

  answer: { en: "Answer", zh: "答案" },
  download: { en: "Download the answer", zh: "下载答案" },
  firstLines: {
    en: "These are its first {count} lines. The download has them all.",
    zh: "这里只显示前 {count} 行，完整答案请下载。",
  },
  unoStep: { en: "Turn", zh: "回合" },
  ddzStep: { en: "Move", zh: "步数" },
  codenamesStep: { en: "Board", zh: "棋盘" },
  outOf: { en: "of {count, number}", zh: "共 {count, number}" },

  start: { en: "The cards are dealt", zh: "发牌完毕" },
  pile: { en: "{count, number} in the pile", zh: "牌堆 {count, number} 张" },
  plays: { en: "{name} plays {card}", zh: "{name} 打出{card}" },
  draws: { en: "{name} draws {card}", zh: "{name} 摸到{card}" },
  skipped: { en: "{name} is skipped", zh: "{name} 被跳过" },
  reversed: { en: "Play turns round", zh: "方向反转" },
  does: { en: "Seat {seat}: {deed}", zh: "{seat} 号位：{deed}" },
  wins: { en: "{name} goes out", zh: "{name} 出完了" },
  playsSoFar: {
    en: "{count, plural, one {# play} other {# plays}} so far",
    zh: "累计出牌 {count, number} 次",
  },

  red: { en: "Red", zh: "红方" },
  blue: { en: "Blue", zh: "蓝方" },
  neutral: { en: "Neutral", zh: "路人" },
  assassin: { en: "Assassin", zh: "刺客" },
  revealed: { en: "revealed", zh: "已翻开" },
  paleCells: { en: "Pale: already revealed", zh: "浅色表示已翻开" },
  guesses: { en: "{count, plural, one {# guess} other {# guesses}}", zh: "猜 {count} 次" },
  noHint: { en: "No word wins this board", zh: "无解：没有单词能赢下这个棋盘" },
  "guess-red": { en: "{letter}: red", zh: "{letter}：猜中红方" },
  "guess-already-revealed": { en: "{letter}: already revealed", zh: "{letter}：已翻开" },
  "guess-no-cell": { en: "{letter}: not on the board", zh: "{letter}：不在棋盘上" },

  trace: { en: "Compare your trace", zh: "对拍" },
  yourTrace: { en: "Your trace", zh: "你的出牌记录" },
  unoTrace: {
    en: "Paste a line for each play:\nthe seat and the card,\nsuch as A Y6",
    zh: "粘贴你的程序的出牌记录，\n每次出牌一行：座位字母和牌，\n例如 A R+",
  },
  ddzTrace: {
    en: "Paste a line for each play:\nthe seat and the cards,\nsuch as 3 555666",
    zh: "粘贴你的程序的出牌记录，\n每次出牌一行：座位号和牌，\n例如 3 555666",
  },
  same: { en: "Every play is the same as ours.", zh: "每次出牌都和标准过程一致。" },
  differs: { en: "Play {play, number} differs", zh: "第 {play, number} 次出牌不一致" },
  differsOn: {
    en: "Play {play, number} differs, on line {line}",
    zh: "第 {play, number} 次出牌不一致（第 {line} 行）",
  },
  ours: { en: "Ours", zh: "标准" },
  yours: { en: "Yours", zh: "你的" },
  gameOver: { en: "The game is over", zh: "牌局已经结束" },
  traceOver: { en: "The trace has ended", zh: "记录到这里就没了" },
  noPlay: { en: "“{text}” is not a play", zh: "“{text}”不是一次出牌" },
  handsBefore: { en: "The hands just before it", zh: "这次出牌前各家的手牌" },
  goThere: { en: "Go there", zh: "跳到这一步" },
};

export const t = translator(texts);
