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

  casualNote: {
    en: "Easy opponents. Your partner, if you have one, still plays well.",
    zh: "对手不强，适合练手；当农民时，队友依然靠谱。",
  },
  netNote: { en: "Seldom slips, and plays as a team.", zh: "很少失误，懂得配合。" },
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

  pass: { en: "Pass", zh: "不出" },
  play: { en: "Play", zh: "出牌" },
  cannotBeat: { en: "Can’t beat it", zh: "要不起" },

  won: { en: "You win", zh: "你赢了" },
  lost: { en: "You lose", zh: "你输了" },
  landlordWon: { en: "The landlord wins", zh: "地主胜" },
  peasantsWon: { en: "The peasants win", zh: "农民胜" },
  bid: { en: "Bid", zh: "底分" },
  robs: { en: "{count, plural, one {# rob} other {# robs}}", zh: "抢 {count} 次" },
  bombs: { en: "{count, plural, one {# bomb} other {# bombs}}", zh: "{count} 炸" },
  doubles: {
    en: "{count, plural, one {doubled} other {both doubled}}",
    zh: "{count, plural, =1 {加倍} other {双方加倍}}",
  },
  doubled: { en: "Doubled", zh: "加倍" },
  stakeNote: {
    en: "The stake is what you stand to win or lose. Each peasant settles with the landlord, so the landlord's is both payments.",
    zh: "倍数就是你这一局输赢的分数。两个农民各自和地主结算，所以地主的倍数是两份相加。",
  },
  spring: { en: "Spring", zh: "春天" },
  antiSpring: { en: "Spring", zh: "反春" },
  nextDeal: { en: "Next deal", zh: "再来一局" },
  moveUp: { en: "Doing well. Try {level}?", zh: "赢得不少，试试{level}？" },

  // What a voice calls out.
  aloudRanks: {
    en: "three,four,five,six,seven,eight,nine,ten,jack,queen,king,ace,two,little joker,big joker",
    zh: "三,四,五,六,七,八,九,十,勾,圈,K,尖,二,小王,大王",
  },
  aloudPair: { en: "double {rank}", zh: "对{rank}" },
  aloudTrio: { en: "triple {rank}", zh: "三个{rank}" },
  aloudPass: { en: "Pass", zh: "不要" },

  keys: {
    en: "Keys: ← → and Space pick cards, or type their ranks (0 for ten, B and R for the jokers). Enter plays, P passes, H hints, U undoes, M mutes and Backspace clears.",
    zh: "键盘：← → 加空格选牌，也可以直接按点数（0 是 10，B 是小王，R 是大王）。回车出牌，P 不出，H 提示，U 悔牌，M 静音，退格重选。",
  },
};

export const t = translator(texts);
