// What can be said of a board before anyone plays it. The editor and `spillway rate` both ask here, so they agree.

import { type Flaw, flawOf } from "../laying/flaw.ts";
import type { Passage } from "../laying/flow.ts";
import type { Level } from "../laying/level.ts";
import { type RouteBoard, withAllLifted } from "../laying/route/board.ts";
import { type RouteFlaw, routeFlaw } from "../laying/route/flaw.ts";
import { solveRoute } from "../laying/route/solve.ts";
import { distanceOf, type LayingGame } from "../laying/state.ts";
import type { Square } from "../pipes/grid.ts";
import { partOf, type Work } from "../pipes/work.ts";
import type { NetBoard, NetDifficulty, Puzzle, TapBoard } from "../turning/board.ts";
import { turnsBetween } from "../turning/compare.ts";
import { ambiguousTiles } from "../turning/net/possible.ts";
import { solveNet } from "../turning/net/solve.ts";
import { solveTap } from "../turning/tap/solve.ts";
import { type Board, forOne, isLevel } from "./families.ts";
import { botPlaying } from "./programs.ts";

/** How the bot fares on a level. */
interface LevelRating {
  readonly kind: "rated";
  /** How many games have been played at each rate. */
  readonly games: number;
  /** The shares of them that the bot cleared, from 0 to 1. */
  readonly slow: number;
  readonly quick: number;
  /** From 1 to 10. This and the stars are missing while the bot has never won. */
  readonly difficulty?: number;
  readonly stars?: readonly [number, number];
  /** The way that the water took in the bot's best game. */
  readonly line: readonly Passage[];
}

export type Verdict =
  | { readonly kind: "flawed"; readonly flaw: Flaw }
  | LevelRating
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
  return flaw ? { kind: "flawed", flaw } : yield* rateLevel(forOne(board), seeds, sharpened);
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

/** Pieces a second. */
const SLOW_RATE = 0.5;
const QUICK_RATE = 1;

interface BotResult {
  readonly won: boolean;
  readonly score: number;
  readonly game: LayingGame;
}

function* rateLevel(level: Level, seeds: readonly string[], sharpened?: (verdict: Verdict) => void): Work<Verdict> {
  const slow: BotResult[] = [];
  const quick: BotResult[] = [];
  for (const seed of seeds) {
    const done = slow.length / seeds.length;
    slow.push(yield* play(level, seed, SLOW_RATE, done));
    // Only whether it wins matters at the quick rate, unless the slow one has given no score to set stars by.
    const enough = slow.some(({ won }) => won) ? ({ cleared }: LayingGame) => cleared : undefined;
    quick.push(yield* play(level, seed, QUICK_RATE, done, enough));
    sharpened?.(ratingOf(level, slow, quick));
  }
  return ratingOf(level, slow, quick);
}

function* play(level: Level, seed: string, rate: number, done: number, enough?: (game: LayingGame) => boolean) {
  const match = yield* partOf(botPlaying(level, { seed, rate }, enough), done, done);
  const game = match.game as LayingGame;
  return { won: game.cleared, score: match.result().score, game };
}

function ratingOf(level: Level, slow: readonly BotResult[], quick: readonly BotResult[]): LevelRating {
  const [slowWins, quickWins] = [slow, quick].map((games) => games.filter(({ won }) => won));
  const shares = { games: slow.length, slow: slowWins.length / slow.length, quick: quickWins.length / quick.length };
  const wins = slowWins.length > 0 ? slowWins : quickWins;
  const best = (wins.length > 0 ? wins : slow).reduce((one, other) => (other.score > one.score ? other : one));
  const line = best.game.filled.slice(1);
  if (wins.length === 0) return { kind: "rated", ...shares, line };
  // The bot clears most easy levels every time, so they are told apart by how much of its usual line they ask for.
  const usual = quantile(
    slow.map(({ game }) => distanceOf(game)),
    0.5,
  );
  const demand = level.drop ? 0 : Math.min(1, level.target / usual) ** 2;
  const difficulty = 1 + Math.round(3 * demand + 4 * (1 - shares.slow) + 2 * (1 - shares.quick));
  return { kind: "rated", ...shares, difficulty, stars: starsFrom(wins.map(({ score }) => score)), line };
}

/** The scores for a second and a third star, from the bot's winning scores. */
export function starsFrom(scores: readonly number[]): [number, number] {
  const rounded = (score: number) => Math.round(score / 100) * 100;
  // The second is from its poorer wins, so that it never hangs on a bonus that the bot gets only half the time.
  return [rounded(quantile(scores, 0.25) / 2), rounded(quantile(scores, 0.5))];
}

/** The figure that a share of the figures fall below. */
function quantile(figures: readonly number[], share: number): number {
  return figures.toSorted((a, b) => a - b)[Math.round(share * (figures.length - 1))];
}
