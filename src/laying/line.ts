import { coordinates, NOWHERE, neighbour, type Square } from "../pipes/grid.ts";
import { type Mask, SIDES } from "../pipes/side.ts";
import { type Passage, type Plumbing, type Stop, sidesWetBy, trace } from "./flow.ts";

/** A board as it will be once the water has run to the end of the pipe that is joined now. */
export interface Line extends Plumbing {
  /** The passages still to fill. */
  readonly path: readonly Passage[];
  readonly stop: Stop;
}

export function lineOf({ grid, pieces, wet: wetNow }: Plumbing, head: Passage): Line {
  const { path, stop } = trace({ grid, pieces, wet: wetNow }, head);
  const wet = [...wetNow];
  for (const passage of path) wet[passage.square] |= sidesWetBy(passage);
  return { grid, pieces, wet, path, stop };
}

/** The line from `head` if a piece were laid on a square. */
export function lineWith(plumbing: Plumbing, head: Passage, square: Square, mask: Mask): Line {
  const { grid, pieces, wet } = plumbing;
  return lineOf({ grid, wet, pieces: pieces.with(square, { kind: "pipe", mask }) }, head);
}

/** Whether a piece could be laid on a square without breaking the line. */
export function isFree({ pieces, wet }: Line, square: Square): boolean {
  return square !== NOWHERE && !wet[square] && (pieces[square].kind === "empty" || pieces[square].kind === "pipe");
}

/** How many squares the line's end opens onto, counting no further than `most`. */
export function roomOf(line: Line, most = Number.POSITIVE_INFINITY): number {
  if (!isFree(line, line.stop.square)) return 0;
  const room = new Set([line.stop.square]);
  for (const square of room) {
    if (room.size >= most) return most;
    for (const side of SIDES) {
      const next = neighbour(line.grid, square, side);
      // A special piece that is still dry may well lead on.
      if (next !== NOWHERE && !line.wet[next] && line.pieces[next].kind !== "blocked") room.add(next);
    }
  }
  return room.size;
}

/** Of some squares, the farthest from the line's end. */
export function farthestFrom({ grid, stop }: Line, squares: readonly Square[]): Square | undefined {
  const [endX, endY] = coordinates(grid, stop.from.square);
  const away = (square: Square) => {
    const [x, y] = coordinates(grid, square);
    return Math.abs(x - endX) + Math.abs(y - endY);
  };
  return squares.length === 0 ? undefined : squares.reduce((a, b) => (away(b) > away(a) ? b : a));
}

export function freeSquares(line: Line): Square[] {
  return [...line.pieces.keys()].filter((square) => isFree(line, square));
}
