import { translator } from "../../lib/i18n";

export const texts = {
  blurb: {
    en: "One against two, with bots at three levels.",
    zh: "经典三人场\n三档难度，带记牌器",
  },
  howTo: {
    en: "Three players bid to be the landlord, who takes three more cards and plays alone against the other two. The first to run out of cards wins for their side.\n\nLead a single, a pair, a trio (alone, or with a single or a pair), a straight of five or more, three or more pairs in a row, two or more trios in a row, or four of a kind with two singles or pairs. The others play higher cards of the same shape, or pass. After two passes you lead again.\n\nCards rise from 3 to ace, then 2 and the jokers, and runs end at the ace. Four of a kind is a bomb, which beats any other shape, and the two jokers are the rocket, which beats everything. Each doubles the stake.",
    zh: "三人各 17 张牌，地主多拿 3 张底牌，以一敌二。哪一方先出完牌，哪一方就赢。\n\n牌型有单张、对子、三张、三带一、三带一对、顺子（至少 5 张）、连对（至少 3 对）、飞机和四带二。跟牌要牌型相同、点数更大；另外两家都不出，就由你重新出牌。\n\n从大到小是大王、小王、2、A、K……3，2 和王不能连。炸弹能压其他牌型，王炸最大。炸弹、王炸和春天都翻一倍。",
  },

  level: { en: "Opponents", zh: "难度" },
  random: { en: "Random", zh: "随机" },
  contest: { en: "Contest", zh: "赛题" },
  heuristic: { en: "Casual", zh: "新手" },
  net: { en: "Strong", zh: "高手" },
  search: { en: "Master", zh: "大师" },
  heuristicNote: { en: "Plays by sound habits.", zh: "按常见套路出牌，适合练手。" },
  netNote: { en: "Learnt by playing itself, and plays as a team.", zh: "自我对局练出来的，懂得配合。" },
  searchNote: {
    en: "Works out what you hold, and looks ahead. It never peeks.",
    zh: "会记牌、会算牌，但绝不偷看你的牌。",
  },

  auction: { en: "Auction", zh: "叫牌方式" },
  robName: { en: "Call and rob", zh: "抢地主" },
  "one-roundName": { en: "One round", zh: "叫分" },
  openName: { en: "Open", zh: "多轮叫分" },
  robNote: {
    en: "One calls, and the others may rob. Each rob doubles the stake.",
    zh: "先叫地主，再抢地主，每抢一次翻一倍。",
  },
  "one-roundNote": {
    en: "Each bids once, from 1 to 3. The highest bid is the stake.",
    zh: "每人叫一次，1 到 3 分，叫得最高的当地主。",
  },
  openNote: {
    en: "Bidding goes round until a 3, or two passes in a row.",
    zh: "轮流加分，直到有人叫 3 分或另外两家都不叫。",
  },
  doubling: { en: "Doubling", zh: "加倍" },
  doublingNote: {
    en: "Once there is a landlord, each may double their own stake.",
    zh: "定下地主后，每人可以选择是否加倍。",
  },
  counterNote: { en: "Shows the cards that the others may still hold.", zh: "显示另外两家手里还有哪些牌。" },

  self: { en: "You", zh: "我" },
  left: { en: "West", zh: "上家" },
  right: { en: "East", zh: "下家" },
  landlord: { en: "Landlord", zh: "地主" },
  peasants: { en: "Peasant", zh: "农民" },
  landlordCards: { en: "The landlord's three cards", zh: "底牌" },
  stake: { en: "Stake", zh: "倍数" },
  deal: { en: "Deal {number}", zh: "第 {number} 局" },
  score: { en: "Score", zh: "积分" },

  call: { en: "Call", zh: "叫地主" },
  noCall: { en: "Pass", zh: "不叫" },
  rob: { en: "Rob", zh: "抢地主" },
  noRob: { en: "Pass", zh: "不抢" },
  double: { en: "Double", zh: "加倍" },
  noDouble: { en: "No double", zh: "不加倍" },
  bid: { en: "Bid {points}", zh: "{points} 分" },
  pass: { en: "Pass", zh: "不出" },
  play: { en: "Play", zh: "出牌" },
  hint: { en: "Hint", zh: "提示" },
  cannotBeat: { en: "You cannot beat that", zh: "要不起" },
  redeal: { en: "Nobody bid. Dealing again…", zh: "没人叫地主，重新发牌…" },
  yourTurn: { en: "Your turn", zh: "轮到你了" },

  best: { en: "Best", zh: "首选" },
  nth: { en: "Choice {number}", zh: "备选 {number}" },
  estimate: { en: "wins about {win, number, percent}", zh: "胜率约 {win, number, percent}" },
  expected: { en: "{points} pts", zh: "预计 {points} 分" },
  proved: { en: "Sure win", zh: "必胜" },

  won: { en: "You win", zh: "你赢了" },
  lost: { en: "You lose", zh: "你输了" },
  landlordWon: { en: "The landlord wins", zh: "地主胜" },
  peasantsWon: { en: "The peasants win", zh: "农民胜" },
  baseBid: { en: "Bid {count}", zh: "底分 {count}" },
  robs: { en: "{count, plural, one {# rob} other {# robs}}", zh: "抢 {count} 次" },
  doubles: { en: "{count} doubled", zh: "{count} 家加倍" },
  bombs: { en: "{count, plural, one {# bomb} other {# bombs}}", zh: "{count} 炸" },
  spring: { en: "Spring", zh: "春天" },
  antiSpring: { en: "Spring", zh: "反春" },
  nextDeal: { en: "Next deal", zh: "再来一局" },

  keys: {
    en: "Keys: ← → and Space pick cards, or type their ranks (0 for ten, B and R for the jokers). Enter plays, P passes, H hints, U undoes and Backspace clears.",
    zh: "键盘：← → 加空格选牌，也可以直接按点数（0 是 10，B 是小王，R 是大王）。回车出牌，P 不出，H 提示，U 悔牌，退格重选。",
  },

  // The engine's refusals, by their codes.
  "not-a-play": { en: "Those cards do not make a play", zh: "选的牌不符合出牌规则" },
  "wrong-kind": { en: "Answer with the same shape: {kind}", zh: "牌型不对，要出{kind}" },
  "wrong-length": { en: "Your {kind} must have {count} cards too", zh: "张数不对，要出 {count} 张的{kind}" },
  "too-low": { en: "That is not high enough", zh: "不够大，管不上" },
  bombWins: { en: "Only a higher bomb or the rocket beats a bomb", zh: "只有更大的炸弹或王炸才管得上" },
  rocketWins: { en: "Nothing beats the rocket", zh: "王炸最大，管不上" },
  "not-held": { en: "The hand lacks {cards}", zh: "手里没有 {cards}" },
  "must-lead": { en: "It is your lead, so you must play", zh: "轮到你先出，不能不出" },
  "not-your-turn": { en: "It is not your turn yet", zh: "还没轮到你" },
  "game-over": { en: "This deal is over", zh: "这一局已经结束了" },
  "no-such-seat": { en: "There is no such seat", zh: "没有这个座位" },
  "still-bidding": { en: "There is no landlord yet", zh: "还没定下地主" },
  "bidding-over": { en: "The auction is over", zh: "地主已经定了" },
  "bid-or-pass": { en: "Bid or pass", zh: "请叫分或不叫" },
  "call-or-pass": { en: "Call or pass", zh: "请选择叫不叫地主" },
  "rob-or-pass": { en: "Rob or pass", zh: "请选择抢不抢地主" },
  "still-doubling": { en: "Say first whether you double", zh: "请先选择是否加倍" },
  "not-doubling": { en: "You cannot double now", zh: "现在不能加倍" },
  "bid-too-low": { en: "A bid must be higher than the last", zh: "叫分要比前面的高" },
  "bid-by-worth": { en: "Under contest rules, the cards decide the bid", zh: "赛题规则下，叫不叫由手牌决定" },
};

export const t = translator(texts);
