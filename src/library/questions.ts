// What there is to ask of a board without playing it.
import { seriesOf } from "../catalog/boards.ts";
import { readWhole } from "../formats/parsing/value.ts";
import { judge, RATING } from "../game/verdict.ts";
import { traceLevel } from "../laying/flow.ts";
import { explanationOf } from "../messages/explanation.ts";
import { centreOf } from "../pipes/geometry.ts";
import { meshOf } from "../pipes/mesh.ts";
import type { Work } from "../pipes/work.ts";
import type { Puzzle } from "../turning/board.ts";
import {
  type Flow,
  flowOf,
  MOST_RATED_GAMES,
  type RateAnswer,
  ratingOf,
  type SolveAnswer,
  solutionOf,
} from "./answers.ts";
import { type AnyBoard, type Board, fromLibrary, levelIn, puzzleIn, type RouteBoard } from "./board.ts";

interface Patience {
  /** Called often during long work, with a number from 0 to 1. Throw from it to give up. */
  onProgress?(done: number): void;
}

function finishTelling<Result>(work: Work<Result>, { onProgress }: Patience): Result {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** Follows the water through a Rush, Campaign or Route board as it is drawn. */
export function trace(board: AnyBoard): Flow {
  return flowOf(board.grid, traceLevel(board?.mode === "route" ? board : levelIn(board)));
}

export function solve(board: Board, patience?: Patience): SolveAnswer;
export function solve(board: RouteBoard, patience?: Patience): SolveAnswer<RouteBoard>;
export function solve(board: AnyBoard, patience?: Patience): SolveAnswer<Puzzle | RouteBoard>;
export function solve(board: AnyBoard, patience: Patience = {}): SolveAnswer<Puzzle | RouteBoard> {
  return finishTelling(solutionOf(puzzleIn(board)), patience);
}

/** The reasoning that solves a puzzle, as `spillway solve --explain` gives it. There is none if nothing does. */
export function explain(board: AnyBoard, patience: Patience = {}): { tile: number; text: string }[] {
  const solved = solve(board, patience).board;
  return solved ? finishTelling(explanationOf(puzzleIn(board), solved), patience) : [];
}

/** The editor's verdict, as `spillway rate --json` prints it. */
export function rate(board: AnyBoard, options: { games?: number; seed?: string } & Patience = {}): RateAnswer {
  const own = fromLibrary(board);
  const games = readWhole({ name: "games", text: String(options.games ?? RATING.games) }, 1, MOST_RATED_GAMES);
  return ratingOf(own, finishTelling(judge(own, seriesOf(options.seed ?? RATING.seed, games)), options));
}

/** One place of a board, on any tiling. Lengths are in sides of a tile, with y running down. */
export interface Tile {
  readonly centre: readonly [x: number, y: number];
  /** Clockwise from up. */
  readonly sides: readonly {
    /** Its bit in the tile's mask. */
    readonly side: number;
    /** The way that it faces, in degrees clockwise from up. */
    readonly bearing: number;
    /** The square across it, or -1 past an edge or a wall. */
    readonly neighbour: number;
  }[];
}

export function tileAt(board: AnyBoard, square: number): Tile {
  const mesh = meshOf(fromLibrary(board).grid);
  readWhole({ name: "the square", text: String(square) }, 0, mesh.count - 1);
  const { edges } = mesh.slotOf(square);
  const sides = edges.map(({ side, bearing }) => ({ side, bearing, neighbour: mesh.neighbour(square, side) }));
  return { centre: centreOf(mesh, square), sides };
}
