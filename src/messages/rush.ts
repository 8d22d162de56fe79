import { points } from "./figures.ts";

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
