// Hints as plain text, for a reader who has no marked board to look at.
import type { Square } from "../pipes/grid.ts";
import type { Work } from "../pipes/work.ts";
import type { Puzzle } from "../turning/board.ts";
import type { Hint } from "../turning/hint.ts";
import { hintsToSolve } from "../turning/solution.ts";
import { stepSentence } from "./hints.ts";
import { squarePlace } from "./names.ts";
import { markedTiles } from "./puzzle-help.ts";

export interface ExplainedStep {
  readonly tile: Square;
  readonly text: string;
}

function explainedSteps(board: Puzzle, hint: Hint): ExplainedStep[] {
  return hint.steps.map(({ square }, at) => ({
    tile: square,
    text: stepSentence(board, hint, at) + markedTiles(board, hint, at),
  }));
}

/** A step, after the place of its tile. */
export function placedStep({ grid }: Puzzle, { tile, text }: ExplainedStep): string {
  return `At ${squarePlace(grid, tile)}: ${text}`;
}

/** A whole hint, with a line for each step. */
export function hintText(board: Puzzle, hint: Hint): string {
  return explainedSteps(board, hint)
    .map((step) => placedStep(board, step))
    .join("\n");
}

/** The reasoning that leads to a solution. Each step is true of the board once the turns before it have been made. */
export function* explanationOf(puzzle: Puzzle, solved: Puzzle): Work<ExplainedStep[]> {
  const tiles = puzzle.tiles.slice();
  const board = { ...puzzle, tiles };
  const steps: ExplainedStep[] = [];
  yield* hintsToSolve(puzzle, solved, (hint) => {
    for (const step of explainedSteps(board, hint)) steps.push(step);
    tiles[hint.square] = hint.mask;
  });
  return steps;
}
