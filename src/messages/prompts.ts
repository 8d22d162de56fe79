// What is said round a board: its numbers, its prompts and its buttons.
import type { Tip } from "../laying/guide.ts";
import { hasDrain } from "../laying/level.ts";
import { pointsOf } from "../laying/score.ts";
import type { LayingGame } from "../laying/state.ts";
import type { Square } from "../pipes/grid.ts";
import { signed } from "./figures.ts";
import { goal } from "./laying.ts";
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
  release: "Release",
  slower: "Slower",
  faster: (times: number) => `${times}× faster`,
};

export const HEARD = {
  round: (level: number, { level: { drop } }: LayingGame) => (drop ? "Bonus round." : `Level ${level}.`),
  marked: ({ grid }: LayingGame, square: Square) => `The mark is on ${squarePlace(grid, square)}.`,
  coach: (on: boolean) => `Coach ${on ? "on" : "off"}.`,
  advice: (place: string, other: boolean) => `Coach: ${place}${other ? ", from the other queue" : ""}.`,
};

const NAMES_A_WAY =
  /\b(left|right|top|bottom|above|below|(north|south|east|west)\w*|(up|down)wards?|(and|then|go(es)?|head|turn) (up|down))\b/i;

/** A note is its author's own words, so on a turned view it is explained and not rewritten. */
const TURNED = "(The board is turned: its top is on the right.)";

/** A level's note, or else its goal. The meter shows the target but not a drain, so that goal is always given. */
export function briefing(game: LayingGame, viewTurn: number): string {
  const { note } = game.level;
  if (!note) return goal(game);
  return [hasDrain(game.level) && goal(game), note, viewTurn !== 0 && NAMES_A_WAY.test(note) && TURNED]
    .filter(Boolean)
    .join(" ");
}

/** The numbers over a board, and its meter. */
export const READOUT = {
  left: "Left",
  level: "Level",
  bonus: "Bonus",
  score: "Score",
  tidy: "Tidy",
  fuse: (seconds: number) => `Fuse ${seconds} s`,
  pipe: "Pipe",
  cleared: "Cleared",
  joined: (length: number, target?: number) => `${length}${target ? ` of ${target}` : ""} joined`,
  filled: (distance: number, target?: number) => `${distance} ${target ? `of ${target}` : "filled"}`,
  time: "Time",
  moves: "Moves",
  par: "Par",
  wet: "Wet",
  locked: "Locked",
};
