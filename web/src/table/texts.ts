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

  cardsLeft: { en: "{count, plural, one {# card} other {# cards}} left", zh: "剩 {count} 张" },
  shareNote: {
    en: "The link opens this finished game, with the names and every hand.",
    zh: "打开链接就能看到这一局的结果，包括昵称和各家的牌。",
  },

  tables: { en: "Your tables", zh: "我的牌桌" },
  summary: { en: "{seats} players · Deal {deal} · {when}", zh: "{seats} 人 · 第 {deal} 局 · {when}" },
  points: { en: "{points}", zh: "{points} 分" },
  showAll: { en: "Show all {count}", zh: "查看全部 {count} 桌" },
  delete: { en: "Delete", zh: "删除" },
  deleteTitle: { en: "Delete this table?", zh: "删除这一桌？" },
  deleteWarning: { en: "Its deals and its score go for good.", zh: "这一桌的牌局和积分都会删除，无法恢复。" },

  unreadable: { en: "A table that cannot be read", zh: "无法读取的牌桌" },
  rescue: { en: "Download what is stored", zh: "下载原始存档" },
  missing: {
    en: "This table is not stored in this browser. To send someone a game, use Share when it is over.",
    zh: "这个浏览器里没有这一桌。想把牌局发给别人，请在打完后点“分享”。",
  },
  damaged: {
    en: "This table's record is damaged, so it cannot be opened. Your other tables are not affected.",
    zh: "这一桌的存档已损坏，无法打开。其他牌桌不受影响。",
  },
  newer: {
    en: "A newer version saved this game. Close this site's tabs, and open it again while online.",
    zh: "这份存档来自更新的版本。请关闭本站的所有页面，联网后重新打开。",
  },
};

export const t = translator(texts);
