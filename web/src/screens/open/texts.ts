import { translator } from "../../lib/i18n";

export const texts = {
  open: { en: "Open a file", zh: "导入文件" },
  paste: { en: "Paste", zh: "粘贴导入" },
  pasteHere: { en: "Paste a game or a backup that you copied", zh: "把复制的牌局或备份粘贴到这里" },
  openPasted: { en: "Open", zh: "导入" },
  backUp: { en: "Back up", zh: "备份全部" },
  restored: { en: "The backup is in", zh: "备份已导入" },
  restoredCount: {
    en: "{count, plural, =0 {This browser already had all of it.} one {# record was brought in.} other {# records were brought in.}} Of a table that both had, the one that had gone further was kept.",
    zh: "{count, plural, =0 {这里已经有备份里的全部记录。} other {导入了 # 条记录。}}两边都有的牌桌，保留了打得更多的那份。",
  },
  damagedBackup: {
    en: "This backup is damaged, or was cut short. Nothing here has changed.",
    zh: "这份备份不完整或已损坏，现有的记录没有任何改动。",
  },
  mayDrop: {
    en: "Your games are only in this browser, which may clear them when it is short of room.",
    zh: "记录只存在这个浏览器里，空间不足时可能被清理，建议备份。",
  },
  appMayDrop: {
    en: "Your games are only in this app's browser, and go when its cache is cleared.",
    zh: "记录只存在当前应用里，清理缓存就会丢失，建议备份。",
  },
  safariMayDrop: {
    en: "This browser deletes a site's games after seven days without a visit. To keep them, back up, choose Add to Home Screen under Share, and open the backup there.",
    zh: "连续七天没打开，这个浏览器就会删掉记录。想长期保留，请先备份，再从分享菜单“添加到主屏幕”，然后在那里导入备份。",
  },
  cannotOpen: { en: "That cannot be opened", zh: "无法导入" },
  damaged: {
    en: "It is not a saved game of Dou Dizhu or UNO, or it is damaged.",
    zh: "它不是斗地主或 UNO 的存档，或者内容已损坏。",
  },
  unplayable: {
    en: "The Dou Dizhu table seats one person with one or two bots, and this game has other seats.",
    zh: "这里的斗地主只支持一人对一到两个电脑，这份存档的人数不符。",
  },
  tooLarge: { en: "It is larger than {megabytes} MB.", zh: "文件太大，不能超过 {megabytes} 兆。" },
};

export const t = translator(texts);
