import { readOwnText } from "../formats/boards/board-text.ts";
import type { Start } from "../game/replay.ts";
import type { Passage } from "../laying/flow.ts";
import type { Level } from "../laying/level.ts";
import { type Square, squareAt } from "../pipes/grid.ts";
import { NORTH, SOUTH, WEST } from "../pipes/side.ts";

const BOARD = `
mode: rush
target: 10
fuse: off
pace: 0.5
scoring: planning
.......
>......
....┌┐.
...│.┘.
.......
`;

/** This seed deals ─ │ └ ┐ ─ ┼, which is what the steps ask for. */
const DEAL = 55283;

/** What each piece teaches, and where it goes. */
const STEPS = [
  ["lay", 1, 1],
  ["ahead", 2, 2],
  ["aheadAgain", 2, 3],
  ["link", 2, 1],
  ["replace", 3, 3],
  ["cross", 4, 3],
] as const;

/** The way from the line's end to the pieces laid ahead. */
const AHEAD = [
  [2, 1, WEST, SOUTH],
  [2, 2, NORTH, SOUTH],
] as const;

export type TutorialTopic = (typeof STEPS)[number][0];

export function tutorialStart(): Start {
  return { board: readOwnText(BOARD), deal: DEAL };
}

/** The step that follows so many pieces, or nothing once it is time to release the water. */
export function tutorialStep(
  { grid }: Level,
  laid: number,
): { topic: TutorialTopic; square: Square; route: Passage[] } | undefined {
  if (laid >= STEPS.length) return undefined;
  const [topic, x, y] = STEPS[laid];
  const route = AHEAD.map(([x, y, entry, exit]): Passage => ({ square: squareAt(grid, x, y), entry, exit }));
  return {
    topic,
    square: squareAt(grid, x, y),
    route: topic === "ahead" ? route : topic === "aheadAgain" ? route.slice(0, 1) : [],
  };
}
