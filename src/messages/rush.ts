/** The choices that a Rush run starts with, and bonus rounds. */
export const RUSH = {
  options: "Rush setup",
  about: "Each choice keeps records of its own.",
  queues: "Queues",
  queuesName: (queues: number) => (queues === 2 ? "Two (Expert)" : "One"),
  level: "Start at",
  levelName: (level: number) => `Level ${level}`,
  levelLocked: "Reach a level, and you may start there",
  play: "Play",
  best: "Your best",
  expert: "Expert",
  from: (level: number) => `from level ${level}`,
  firstScoring: "old scoring",
  bonus: "Bonus round",
  bonusTile: ["Bonus", "Drop, stack, and never lose"],
  bonusOver: "Bonus round over",
  bonusGoal: "Drop each piece down a column. Every pipe filled pays, and you cannot lose.",
} as const;
