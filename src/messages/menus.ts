// The menus that a first visit needs: the title, and the way into Rush.
import { points } from "./figures.ts";

/** What any menu may say. */
export const MENU = { back: "Back", home: "Main menu", cancel: "Cancel", on: "On", off: "Off" };

/** The title screen. Each way to play has a name, and a few words: at most two lines of 14 letters fit a terminal. */
export const HOME = {
  title: "Spillway",
  carryOn: "Continue",
  play: "Play",
  nextLevel: (number: number, name?: string) => `Campaign, level ${number}${name ? `: ${name}` : ""}`,
  rush: ["Rush", "Lay pipe ahead of the water"],
  campaign: (levels: number) => ["Campaign", `${levels} levels in six chapters`] as const,
  duel: ["Duel", "Play a rival or a friend"],
  puzzles: ["Puzzles", "Think in your own time"],
  tap: ["Tap", "Turn tiles to join tap and drain"],
  net: ["Net", "Turn tiles until all are joined"],
  route: ["Route", "Find a place for every piece"],
  online: ["Online", "Play anyone, anywhere"],
  daily: ["Daily", "Today's four games"],
  records: ["Records", "Your ten best, and feats"],
  editor: ["Editor", "Make levels, play packs"],
  games: "Games",
  settings: "Settings",
  help: "Help",
  more: "More",
  quit: "Quit",
} as const;

/** The choices that a Rush run starts with, and bonus rounds. */
export const RUSH = {
  title: "Rush",
  options: "Rush setup",
  level: "Start at",
  levelName: (level: number) => `Level ${level}`,
  play: ["Play", "Level after level, until you leak"],
  expertTile: ["Expert", "Two queues to choose from"],
  best: (score: number) => `Your best is ${points(score)}`,
  expert: "Expert",
  from: (level: number) => `from level ${level}`,
  firstScoring: "old scoring",
  bonus: "Bonus round",
  bonusTile: ["Bonus", "Drop, stack, and never lose"],
  bonusOver: "Bonus round over",
  bonusGoal: "Drop each piece down a column. Every pipe filled pays, and you cannot lose.",
} as const;
