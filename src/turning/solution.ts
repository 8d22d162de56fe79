// What there is to ask of a puzzle, whichever kind it is.
import { CROSS } from "../pipes/side.ts";
import type { Work } from "../pipes/work.ts";
import type { Puzzle } from "./board.ts";
import { turnsBetween } from "./compare.ts";
import type { TurningGame } from "./game.ts";
import { bareHint, type TileHint } from "./hint.ts";
import { cheapestSolution } from "./net/cheapest.ts";
import { everyHint, netHint } from "./net/hint.ts";
import { solveNet } from "./net/solve.ts";
import { solveTap, tapHint } from "./tap/solve.ts";
import { wetting } from "./water.ts";

export interface Solution {
  readonly board: Puzzle;
  /** The fewest turns that solve it. A Net with too many solutions to compare has none. */
  readonly par?: number;
}

/** The cheapest solution, or failing that any. Undefined if there is none. */
export function* bestSolution(start: Puzzle): Work<Solution | undefined> {
  if (start.mode === "tap") return yield* solveTap(start);
  const { board, solutions } = yield* solveNet(start);
  if (!board) return undefined;
  const tiles = solutions > 1 ? yield* cheapestSolution(start) : board.tiles;
  return tiles ? { board: { ...board, tiles }, par: turnsBetween(start, tiles) } : { board };
}

/** The next tile to put right. Undefined if the board is solved. */
export function hintFor({ start, board, locked }: TurningGame, solution: Puzzle): Work<TileHint | undefined> {
  return board.mode === "tap" ? tapHint(board) : netHint({ start, board, locked }, solution.tiles);
}

/** Gives all the hints that lead to a solution, in order. */
export function* hintsToSolve(start: Puzzle, solved: Puzzle, give: (hint: TileHint) => void): Work<void> {
  if (start.mode === "net") return yield* everyHint(start, solved.tiles, give);
  const { distance } = wetting(solved);
  const turned = [...solved.tiles.keys()].filter((square) => solved.tiles[square] !== start.tiles[square]);
  for (const square of turned.sort((one, other) => distance[one] - distance[other])) {
    give(bareHint("route", square, solved.tiles[square], CROSS));
  }
}
