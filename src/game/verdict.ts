// What can be said of a board before anyone plays it.
import { type Flaw, flawOf } from "../laying/flaw.ts";
import { type RouteBoard, withAllLifted } from "../laying/route/board.ts";
import { type RouteFlaw, routeFlaw } from "../laying/route/flaw.ts";
import { solveRoute } from "../laying/route/solve.ts";
import type { Square } from "../pipes/grid.ts";
import type { Work } from "../pipes/work.ts";
import type { NetBoard, NetDifficulty, Puzzle, TapBoard } from "../turning/board.ts";
import { turnsBetween } from "../turning/compare.ts";
import { ambiguousTiles } from "../turning/net/possible.ts";
import { solveNet } from "../turning/net/solve.ts";
import { solveTap } from "../turning/tap/solve.ts";
import { type Board, forOne, isLevel } from "./families.ts";
import { type LevelRating, rateLevel } from "./rating.ts";

export type Verdict =
  | { readonly kind: "flawed"; readonly flaw: Flaw }
  | ({ readonly kind: "rated" } & LevelRating)
  | { readonly kind: "unsolvable"; readonly flaw?: RouteFlaw }
  /** A Net or a Route has a difficulty if reasoning alone solves it. */
  | {
      readonly kind: "solvable";
      readonly solution: Puzzle | RouteBoard;
      readonly par: number;
      readonly difficulty?: NetDifficulty;
    }
  /** `tiles` lie differently in different solutions. */
  | { readonly kind: "ambiguous"; readonly solution: NetBoard | RouteBoard; readonly tiles: readonly Square[] };

/** The games that a level is judged on, unless `spillway rate` is told otherwise. */
export const RATING = { seed: "bot", games: 20 };

/** A level is judged by a pair of the bot's games for each seed, and `sharpened` is told the verdict after each pair. */
export function* judge(board: Board, seeds: readonly string[], sharpened?: (verdict: Verdict) => void): Work<Verdict> {
  if (board.mode === "route") return yield* judgeRoute(board);
  if (!isLevel(board)) return yield* board.mode === "tap" ? judgeTap(board) : judgeNet(board);
  const flaw = flawOf(board);
  if (flaw) return { kind: "flawed", flaw };
  return {
    kind: "rated",
    ...(yield* rateLevel(forOne(board), seeds, (rating) => sharpened?.({ kind: "rated", ...rating }))),
  };
}

function* judgeTap(board: TapBoard): Work<Verdict> {
  const solved = yield* solveTap(board);
  return solved ? { kind: "solvable", solution: solved.board, par: solved.par } : { kind: "unsolvable" };
}

function* judgeNet(board: NetBoard): Work<Verdict> {
  const { solutions, board: solution, difficulty } = yield* solveNet(board);
  if (!solution) return { kind: "unsolvable" };
  if (solutions > 1) return { kind: "ambiguous", solution, tiles: yield* ambiguousTiles(board) };
  return { kind: "solvable", solution, par: turnsBetween(board, solution.tiles), difficulty };
}

function* judgeRoute(board: RouteBoard): Work<Verdict> {
  const { board: solution, another, difficulty } = yield* solveRoute(board);
  if (!solution) return { kind: "unsolvable", flaw: routeFlaw(board) };
  if (!another) return { kind: "solvable", solution, par: withAllLifted(board).tray.length, difficulty };
  const differs = (square: Square) => solution.pieces[square].mask !== another.pieces[square].mask;
  return { kind: "ambiguous", solution, tiles: [...board.pieces.keys()].filter(differs) };
}
