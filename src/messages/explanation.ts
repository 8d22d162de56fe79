// Hints as plain text, for a reader who has no marked board to look at.
import type { RouteBoard } from "../laying/route/board.ts";
import { applyRoute, commandFor, startRoute } from "../laying/route/game.ts";
import { type RouteHint, routeHint } from "../laying/route/hint.ts";
import type { Grid, Square } from "../pipes/grid.ts";
import type { Work } from "../pipes/work.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TileHint } from "../turning/hint.ts";
import { hintsToSolve } from "../turning/solution.ts";
import { markedTiles, stepSentence } from "./hints.ts";
import { squarePlace } from "./names.ts";
import { routeStepText, seen } from "./route-hints.ts";

export interface ExplainedStep {
  readonly tile: Square;
  readonly text: string;
}

function explainedSteps(board: Puzzle, hint: TileHint): ExplainedStep[] {
  return hint.steps.map(({ square }, at) => ({
    tile: square,
    text: stepSentence(board, hint, at) + markedTiles(board, hint, at),
  }));
}

/** A step, after the place of its tile. */
export function placedStep({ grid }: { readonly grid: Grid }, { tile, text }: ExplainedStep): string {
  return `At ${squarePlace(grid, tile)}: ${text}`;
}

function stepLines(board: { readonly grid: Grid }, steps: readonly ExplainedStep[]): string {
  return steps.map((step) => placedStep(board, step)).join("\n");
}

/** A whole hint, with a line for each step. */
export function hintText(board: Puzzle, hint: TileHint): string {
  return stepLines(board, explainedSteps(board, hint));
}

/** The reasoning that leads to a solution. Each step is true of the board once the moves before it have been made. */
export function explanationOf(puzzle: Puzzle | RouteBoard, solved: Puzzle | RouteBoard): Work<ExplainedStep[]> {
  return puzzle.mode === "route"
    ? routeExplained(puzzle, solved as RouteBoard)
    : turnsExplained(puzzle, solved as Puzzle);
}

function routeSteps({ grid }: RouteBoard, { steps }: RouteHint): ExplainedStep[] {
  return steps.map((step) => ({ tile: step.square, text: routeStepText(grid, step, seen()) }));
}

export function routeHintText(board: RouteBoard, hint: RouteHint): string {
  return stepLines(board, routeSteps(board, hint));
}

function* routeExplained(puzzle: RouteBoard, solved: RouteBoard): Work<ExplainedStep[]> {
  const steps: ExplainedStep[] = [];
  for (let game = startRoute(puzzle); ; ) {
    const hint = yield* routeHint(game.board, { board: solved });
    if (!hint) return steps;
    steps.push(...routeSteps(puzzle, hint));
    game = applyRoute(game, commandFor(hint)).game;
  }
}

function* turnsExplained(puzzle: Puzzle, solved: Puzzle): Work<ExplainedStep[]> {
  const tiles = puzzle.tiles.slice();
  const board = { ...puzzle, tiles };
  const steps: ExplainedStep[] = [];
  yield* hintsToSolve(puzzle, solved, (hint) => {
    for (const step of explainedSteps(board, hint)) steps.push(step);
    tiles[hint.square] = hint.mask;
  });
  return steps;
}
