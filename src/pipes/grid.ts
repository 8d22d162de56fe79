import { EAST, type Mask, NORTH, SIDES, type Side, SOUTH, WEST } from "./side.ts";
import type { TilingName } from "./tilings.ts";

/** A square is its index, row by row from the top left. */
export type Square = number;

/** Where a side leads when an edge or a wall is in the way. */
export const NOWHERE = -1;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Grid extends Size {
  /** Whether opposite edges meet. */
  readonly wrap: boolean;
  /** The walled sides of each square. A wall is listed by the squares on both its sides. */
  readonly walls?: Readonly<Uint8Array>;
  /** Only a Net has one, and squares have none. With it the size is nominal, and `meshOf` stands in for this file. */
  readonly tiling?: TilingName;
}

export function area({ width, height }: Size): number {
  return width * height;
}

export function squareAt({ width }: Size, x: number, y: number): Square {
  return y * width + x;
}

export function coordinates({ width }: Size, square: Square): [x: number, y: number] {
  return [square % width, Math.floor(square / width)];
}

export function isSquare(size: Size, square: Square): boolean {
  return Number.isInteger(square) && square >= 0 && square < area(size);
}

/** Whether a side of a square lies on the board's outline. */
export function onEdge({ width, height }: Size, square: Square, side: Side): boolean {
  switch (side) {
    case NORTH:
      return square < width;
    case EAST:
      return square % width === width - 1;
    case SOUTH:
      return square >= width * (height - 1);
    case WEST:
      return square % width === 0;
  }
}

/** The square next door if nothing were in the way: through any wall, and round the edge. */
export function beyond(size: Size, square: Square, side: Side): Square {
  const upright = side === NORTH || side === SOUTH;
  const step = (upright ? size.width : 1) * (side === SOUTH || side === EAST ? 1 : -1);
  const length = upright ? size.height : size.width;
  return onEdge(size, square, side) ? square - step * (length - 1) : square + step;
}

export function wallsOf(grid: Grid, square: Square): Mask {
  return grid.walls ? grid.walls[square] : 0;
}

/** The square that water leaving by `side` would reach, or NOWHERE. */
export function neighbour(grid: Grid, square: Square, side: Side): Square {
  if (wallsOf(grid, square) & side) return NOWHERE;
  return !grid.wrap && onEdge(grid, square, side) ? NOWHERE : beyond(grid, square, side);
}

/** The steps across and down from one square to another, whatever is in the way and never round the edge. */
export function stepsApart(size: Size, one: Square, other: Square): number {
  const [x, y] = coordinates(size, one);
  const [otherX, otherY] = coordinates(size, other);
  return Math.abs(x - otherX) + Math.abs(y - otherY);
}

/** The squares that open ones lead to from `start`, nearest first, with the steps to each. It stops once it has `enough`. */
export function reachFrom(
  grid: Grid,
  start: Square,
  isOpen: (square: Square) => boolean,
  enough = Number.POSITIVE_INFINITY,
): Map<Square, number> {
  const reached = new Map([[start, 0]]);
  for (const [square, steps] of reached) {
    for (const side of SIDES) {
      if (reached.size >= enough) return reached;
      const next = neighbour(grid, square, side);
      if (next !== NOWHERE && !reached.has(next) && isOpen(next)) reached.set(next, steps + 1);
    }
  }
  return reached;
}
