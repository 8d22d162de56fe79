import { NOWHERE, reachFrom, type Square, stepsApart } from "../pipes/grid.ts";
import type { Mask } from "../pipes/side.ts";
import { type Passage, type Plumbing, type Trace, trace, wetAfter } from "./flow.ts";
import { takesPiece } from "./piece.ts";

/** A board as it will be once the water has run to the end of the pipe that is joined now. */
export interface Line extends Plumbing, Trace {}

export function lineOf(plumbing: Plumbing, head: Passage): Line {
  const { grid, pieces, wet } = plumbing;
  const { path, stop } = trace(plumbing, head);
  return { grid, pieces, wet: wetAfter(wet, path), path, stop };
}

/** The line from `head` if a piece were laid on a square. */
export function lineWith({ grid, pieces, wet }: Plumbing, head: Passage, square: Square, mask: Mask): Line {
  return lineOf({ grid, wet, pieces: pieces.with(square, { kind: "pipe", mask }) }, head);
}

/** Whether a piece could be laid on a square. Asked of a `Line`, whether it could without breaking that. */
export function isFree({ pieces, wet }: Plumbing, square: Square): boolean {
  return square !== NOWHERE && !wet[square] && takesPiece(pieces[square]);
}

/** How many squares the line's end opens onto, counting no further than `most`. */
export function roomOf(line: Line, most = Number.POSITIVE_INFINITY): number {
  if (!isFree(line, line.stop.square)) return 0;
  // A special piece that is still dry may well lead on.
  const isOpen = (square: Square) => !line.wet[square] && line.pieces[square].kind !== "blocked";
  return reachFrom(line.grid, line.stop.square, isOpen, most).size;
}

/** Of some squares, the farthest from the line's end. */
export function farthestFrom({ grid, stop }: Line, squares: readonly Square[]): Square | undefined {
  const away = (square: Square) => stepsApart(grid, square, stop.from.square);
  return squares.length === 0 ? undefined : squares.reduce((a, b) => (away(b) > away(a) ? b : a));
}

export function freeSquares(line: Line): Square[] {
  return [...line.pieces.keys()].filter((square) => isFree(line, square));
}
