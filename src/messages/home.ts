import { points } from "./figures.ts";

/** The title screen. Each way to play has a name, and a few words: at most two lines of 14 letters fit a terminal. */
export const HOME = {
  title: "Spillway",
  carryOn: "Continue",
  rush: ["Rush", "Lay pipe ahead of the water"],
  rushBest: (score: number) => `Your best is ${points(score)}`,
  campaign: (levels: number) => ["Campaign", `${levels} levels in six chapters`] as const,
  duel: ["Duel", "Play a rival or a friend"],
  route: ["Route", "Lay the tray, no clock"],
  tap: ["Tap", "Turn tiles, tap to drain"],
  net: ["Net", "Join every tile"],
  daily: ["Daily", "Today's four games"],
  records: ["Records", "Your ten best, and feats"],
  editor: ["Editor", "Make levels, play packs"],
  games: "Games",
  settings: "Settings",
  help: "Help",
  quit: "Quit",
} as const;
