// Some ways of passing on a puzzle leave something open: whether it wraps, or whether a space is a hole or only
// indentation. Nobody passes on a puzzle that cannot be solved, so the solver settles it.

import type { Work } from "../../pipes/work.ts";
import { finishWithin } from "../../pipes/work.ts";
import type { Puzzle } from "../../turning/board.ts";
import { solutionsOf } from "../../turning/net/solve.ts";
import { solveTap } from "../../turning/tap/solve.ts";
import { unlessFaulty } from "../parsing/error.ts";
import type { Reader, Reading } from "./puzzle-text.ts";

/**
 * The first reading that can be solved, or else the `usual` one. The `wrapping` readings are tried only when all
 * the others have failed.
 */
export function likeliest(
  readers: readonly Reader[],
  usual: Reader,
  wrapping: readonly Reader[] = [],
): Reading<Puzzle> {
  if (readers.length + wrapping.length === 1) return { board: usual() };
  for (const read of readers) {
    const board = unlessFaulty(read);
    // A board too hard to settle here is given the benefit of the doubt, but never a wrap that nobody asked for.
    if (board && isSolvable(board) !== false) return { board };
  }
  for (const read of wrapping) {
    const board = unlessFaulty(read);
    if (board && isSolvable(board)) return { board, wrapInferred: true };
  }
  return { board: usual() };
}

/** For a format that has not said whether its board wraps. */
export function flatOrWrapping(read: (wrap: boolean) => Puzzle): Reading<Puzzle> {
  const flat = () => read(false);
  return likeliest([flat], flat, [() => read(true)]);
}

/** Undefined if it takes too long to tell. */
export function isSolvable(board: Puzzle): boolean | undefined {
  return finishWithin(50 + board.tiles.length / 100, hasSolution(board));
}

function* hasSolution(board: Puzzle): Work<boolean> {
  return board.mode === "tap" ? (yield* solveTap(board)) !== undefined : (yield* solutionsOf(board, [], 1)).length > 0;
}
