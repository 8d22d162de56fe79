// What is said under a laying board, and on its buttons.
import type { Tip } from "../laying/guide.ts";
import { pointsOf } from "../laying/score.ts";
import type { LayingGame } from "../laying/state.ts";
import type { Square } from "../pipes/grid.ts";
import { signed } from "./figures.ts";
import { squarePlace } from "./names.ts";

const TIPS: Record<Tip["why"], (more: number) => string> = {
  extend: (more) => `This piece fits the line. Lay it on the mark: ${more} more to join.`,
  link: () => "This piece joins more pipe to the line. Lay it on the mark.",
  ahead: () => "Lay this one ahead, on the mark. The queue holds what leads to it.",
  turn: () => "The line is heading for a dead end. Lay over the marked pipe.",
  park: () => "This piece is no use yet. Park it out of the way, on the mark.",
};

export const PROMPTS = {
  tip: (why: Tip["why"], more: number) => TIPS[why](more),
  enough({ phase, level, fast }: LayingGame): string {
    if (phase !== "waiting") return `Long enough! Build on for more${fast ? "" : ", or go faster for double points"}.`;
    return `Long enough! Release the water${level.fuse === undefined ? "" : " early for points"}, or build on.`;
  },
  cleared: ({ level: { tuning } }: LayingGame) =>
    `Level cleared!${tuning.extraPipePoints > tuning.pipePoints ? " Every pipe from here on is worth more." : ""}`,
  promised: ({ promised }: LayingGame) =>
    `${signed(pointsOf(promised))} for the early release, if you clear the level.`,
  twoQueues(device: "keys" | "touch" | "pad", key: string): string {
    const how = {
      keys: `${key} or a right click lays`,
      pad: `${key} lays`,
      touch: "Tap a queue to choose it, or hold to lay",
    };
    return `${how[device]} from the other queue. Alternating pays.`;
  },
  coach(other: boolean): string {
    return `The coach would lay ${other ? "the other queue's" : "this"} piece on the marked square.`;
  },
  coachIsDone({ phase, fast }: LayingGame): string {
    if (phase === "waiting") return "The coach would release the water now.";
    return fast ? "The coach has nothing more to lay." : "The coach would go faster now, for double points.";
  },
};

export const BUTTONS = {
  edit: "Edit",
  pause: "Pause",
  coach: "Coach",
  pace({ phase, fast, level }: LayingGame): string {
    return phase === "waiting" ? "Release" : fast ? "Slower" : `${level.tuning.fastSpeed}× faster`;
  },
};

export const HEARD = {
  round: (level: number, { level: { drop } }: LayingGame) => (drop ? "Bonus round." : `Level ${level}.`),
  marked: ({ grid }: LayingGame, square: Square) => `The mark is on ${squarePlace(grid, square)}.`,
  coach: (on: boolean) => `Coach ${on ? "on" : "off"}.`,
  advice: (place: string, other: boolean) => `Coach: ${place}${other ? ", from the other queue" : ""}.`,
};
