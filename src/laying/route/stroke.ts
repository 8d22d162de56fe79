// A line drawn over the board, and the pieces that it calls for.

import { NOWHERE, neighbour, type Square } from "../../pipes/grid.ts";
import { CROSS, limbCount, type Mask, NORTH, opposite, SIDES, type Side, shapeOf } from "../../pipes/side.ts";
import { takesPiece } from "../piece.ts";
import type { Placing, RouteBoard } from "./board.ts";
import type { RouteCommand } from "./game.ts";

export interface DrawnLine {
  /** The board before the line was begun. */
  readonly board: RouteBoard;
  readonly start: Square;
  /** The side by which it leaves each square in turn. */
  readonly steps: readonly Side[];
}

export function squaresOn({ board, start, steps }: DrawnLine): Square[] {
  const squares = [start];
  for (const side of steps) squares.push(neighbour(board.grid, squares[squares.length - 1], side));
  return squares;
}

/** The line one square further on. Going back the way that it came rubs it out, and an edge or a block stops it. */
export function drawnOn(line: DrawnLine, side: Side): DrawnLine {
  const { board, steps } = line;
  if (steps.at(-1) === opposite(side)) return { ...line, steps: steps.slice(0, -1) };
  const next = neighbour(board.grid, squaresOn(line)[steps.length], side);
  return next === NOWHERE || board.pieces[next].kind === "blocked" ? line : { ...line, steps: [...steps, side] };
}

/** The line carried on to a square that it has missed, as a quick hand does when it cuts a corner. */
export function drawnTo(line: DrawnLine, square: Square): DrawnLine {
  const ends = (drawn: DrawnLine) => squaresOn(drawn)[drawn.steps.length] === square;
  const onward = (drawn: DrawnLine) => [drawn.steps.at(-1) ?? NORTH, ...SIDES].map((side) => drawnOn(drawn, side));
  const near = onward(line);
  return [line, ...near, ...near.flatMap(onward)].find(ends) ?? line;
}

/** The pieces that a line calls for: those that the tray can supply, first come first served, and the rest. */
export function piecesAlong(line: DrawnLine): { supplied: Placing[]; lacking: Placing[] } {
  const { pieces, tray } = line.board;
  const wanted = shapesAlong(line);
  const stock = [...tray, ...[...wanted.keys()].map((square) => pieces[square].mask)];
  const placings = [...wanted].map(([square, mask]) => ({ square, mask }));
  // A piece that the line only passes along stays where it is.
  const stays = ({ square, mask }: Placing) => Number(pieces[square].mask === mask);
  const supplied: Placing[] = [];
  const lacking: Placing[] = [];
  for (const placing of placings.sort((one, other) => stays(other) - stays(one))) {
    const at = stock.indexOf(placing.mask);
    (at < 0 ? lacking : supplied).push(placing);
    if (at >= 0) stock.splice(at, 1);
  }
  return { supplied, lacking };
}

/** The commands that bring a board to what a line calls for. Pieces are lifted first, since others may need them. */
export function commandsToDraw(line: DrawnLine, now: RouteBoard): Extract<RouteCommand, { square: Square }>[] {
  const { supplied, lacking } = piecesAlong(line);
  const masks = line.board.pieces.map(({ mask }) => mask);
  for (const { square } of lacking) masks[square] = 0;
  for (const { square, mask } of supplied) masks[square] = mask;
  const changed = [...masks.keys()].filter((square) => masks[square] !== now.pieces[square].mask);
  return [
    ...changed.filter((square) => now.pieces[square].mask).map((square) => ({ type: "lift", square }) as const),
    ...changed
      .filter((square) => masks[square])
      .map((square) => ({ type: "place", square, mask: masks[square] }) as const),
  ];
}

/** The one shape that the pipes pointing at a square call for, or 0 if they leave a choice. */
export function joinerAt(board: RouteBoard, square: Square): Mask {
  return joiner(pointingAt(board, new Map(), square));
}

function joiner(sides: Mask): Mask {
  return limbCount(sides) > 2 ? CROSS : limbCount(sides) === 2 ? sides : 0;
}

function shapesAlong(line: DrawnLine): Map<Square, Mask> {
  const { board, steps } = line;
  const squares = squaresOn(line);
  const hasCrosses =
    board.tray.includes(CROSS) || board.pieces.some(({ kind, mask }) => kind === "pipe" && mask === CROSS);
  const wanted = new Map<Square, Mask>();
  const lay = (square: Square, mask: Mask) => {
    if (!takesPiece(board.pieces[square]) || !mask) return;
    const under = wanted.get(square) ?? board.pieces[square].mask;
    wanted.set(square, hasCrosses && shapeOf(mask) === "straight" && (under | mask) === CROSS ? CROSS : mask);
  };
  for (let at = 1; at < steps.length; at++) lay(squares[at], opposite(steps[at - 1]) | steps[at]);

  // Each end of the line is joined to the pipe that points at it, unless it already has a piece that meets the line.
  const ends =
    steps.length > 0
      ? [
          [squares[0], steps[0]],
          [squares[steps.length], opposite(steps[steps.length - 1])],
        ]
      : [];
  for (const [square, side] of ends) {
    if (wanted.has(square) || board.pieces[square].mask & side) continue;
    const mask = joiner(pointingAt(board, wanted, square) | side);
    if (hasCrosses || mask !== CROSS) lay(square, mask);
  }

  // A straight that another pipe points at from the side has to be a cross.
  for (const [square, mask] of board.tray.includes(CROSS) ? wanted : []) {
    if (shapeOf(mask) === "straight" && pointingAt(board, wanted, square) & ~mask) wanted.set(square, CROSS);
  }
  return wanted;
}

/** The sides of a square at which pipes point, with some squares holding other shapes than the board's. */
function pointingAt({ grid, pieces }: RouteBoard, instead: ReadonlyMap<Square, Mask>, square: Square): Mask {
  return SIDES.reduce((sides: Mask, side) => {
    const next = neighbour(grid, square, side);
    return next !== NOWHERE && (instead.get(next) ?? pieces[next].mask) & opposite(side) ? sides | side : sides;
  }, 0);
}
