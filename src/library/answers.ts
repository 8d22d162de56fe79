// What the commands print as JSON and the library returns, so that the two cannot drift apart.
import { type Board, isLevel } from "../game/families.ts";
import type { Verdict } from "../game/verdict.ts";
import type { End, Trace } from "../laying/flow.ts";
import type { RouteBoard } from "../laying/route/board.ts";
import { solveRoute } from "../laying/route/solve.ts";
import { coordinates, type Size } from "../pipes/grid.ts";
import type { Work } from "../pipes/work.ts";
import type { NetDifficulty, Puzzle } from "../turning/board.ts";
import { solveNet } from "../turning/net/solve.ts";
import { solveTap } from "../turning/tap/solve.ts";

/** Where the water goes on a level as it is drawn. */
export interface Flow {
  /** The length of the path. */
  readonly distance: number;
  readonly end: End;
  /** Each square as the water fills it, without the source. */
  readonly path: readonly (readonly [x: number, y: number])[];
}

export function flowOf(size: Size, { path, stop }: Trace): Flow {
  return { distance: path.length, end: stop.end, path: path.map(({ square }) => coordinates(size, square)) };
}

export interface SolveAnswer<Solved = Puzzle> {
  /** Net and Route. 2 stands for two or more. */
  readonly solutions?: 0 | 1 | 2;
  /** Tap only: the fewest quarter turns that solve it, or null if none do. */
  readonly par?: number | null;
  /** The board solved, or null if it cannot be. */
  readonly board: Solved | null;
}

export function* solutionOf(puzzle: Puzzle | RouteBoard): Work<SolveAnswer<Puzzle | RouteBoard>> {
  if (puzzle.mode === "tap") return (yield* solveTap(puzzle)) ?? { par: null, board: null };
  const { solutions, board = null } = yield* puzzle.mode === "net" ? solveNet(puzzle) : solveRoute(puzzle);
  return { solutions, board };
}

export const MOST_RATED_GAMES = 100_000;

/** A level's has the first three and `difficulty`, a Net's and a Route's have `solutions` and `difficulty`, and Tap's has `par`. */
export interface RateAnswer {
  /** The shares of games, from 0 to 1, that the bot clears at 0.5 and at 1 piece a second. */
  readonly slow?: number;
  readonly quick?: number;
  readonly stars?: readonly [number, number] | null;
  readonly solutions?: number;
  readonly difficulty?: number | NetDifficulty | null;
  readonly par?: number | null;
}

/** @internal */
export function ratingOf(board: Board, verdict: Verdict): RateAnswer {
  const solvable = verdict.kind === "solvable" ? verdict : undefined;
  if (isLevel(board)) {
    const { slow = 0, quick = 0, difficulty = null, stars = null } = verdict.kind === "rated" ? verdict : {};
    return { slow, quick, difficulty, stars };
  }
  if (board.mode === "tap") return { par: solvable?.par ?? null };
  return { solutions: verdict.kind === "ambiguous" ? 2 : Number(!!solvable), difficulty: solvable?.difficulty ?? null };
}
