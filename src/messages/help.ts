import type { Mode } from "../game/families.ts";
import { ROUTE_HELP } from "./route.ts";
import { DUEL_HELP } from "./versus.ts";

export const HELP = {
  title: "How to play",
  about: (game: string) => `How to play ${game}`,
  replay: "Watching a replay",
  scoring: "Scoring",
};

export const MODE_HELP: Record<Mode, string> = {
  rush: "Lay the queue's first piece on any free square, and fill the target length before the water leaks. Dry pipe can be laid over. Lay pieces where the line will need them later: it pays far more than dumping them.",
  campaign:
    "As Rush, on 36 designed levels. Replacing a pipe takes a moment. A clear wins a star, and good scores win two more.",
  duel: DUEL_HELP,
  route: ROUTE_HELP,
  tap: "Turn tiles until water runs from the tap to the drain. Open ends are fine. Par is the fewest quarter turns that do it.",
  net: "Turn tiles until all are joined and no end is open. No guessing is needed.",
};

/** The name and the rules of each game that is played on Rush's board by other rules. */
export const VARIANT_HELP = {
  bonus: [
    "a bonus round",
    "Choose a column, and the next piece drops onto whatever is there. Nothing can be replaced, so use the pieces that do not fit to prop up those that do. Every pipe filled pays, and you cannot lose.",
  ],
  together: [
    "Together",
    "Two of you lay one line, each from your own queue, for one score. Fill the target length before the water leaks.",
  ],
  against: [
    "Against",
    "Two of you lay one line, from the same pieces. Each pipe that fills pays whoever laid it, while replacing and dry pipe cost. The higher score wins when the water leaks.",
  ],
} as const;

/** The scoring of Rush and the Campaign. A drawn level may have other numbers. */
export const SCORING_ROWS = [
  ["A pipe, and one past the target", "50, 100"],
  ["A pipe filled at the fast pace", "double"],
  ["A link-up of 1, 2, 3, 4, 5 pipes", "100, 300, 600, 1,000, 1,500"],
  ["A cross filled both ways", "500"],
  ["The fifth such cross", "5,000 more"],
  ["Reaching the drain", "3,000"],
  ["Filling every square", "300 a square"],
  ["An early release, if you then clear", "25 a second"],
  ["In Expert, a pipe from the other queue", "100"],
  ["Using 3 pieces in 4, or all of them", "the whole level ×2, ×3"],
] as const;

export const SCORING_TEXT =
  "A link-up is one piece that joins pipes you laid ahead to the line. Nothing ever costs points.";
