import { area, coordinates, type Grid, NOWHERE, neighbour, onEdge, type Size, type Square } from "../pipes/grid.ts";
import { HORIZONTAL, type Mask, NORTH, SIDES, WEST } from "../pipes/side.ts";

/** The rows whose two ends are joined, and likewise the columns. */
export interface Tunnels {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** A grid that wraps only through its tunnels, so that the flow needs no rule about them. */
export function tunnelledGrid({ width, height }: Size, { rows, columns }: Tunnels): Grid {
  const plain = { width, height, wrap: false };
  if (rows.length + columns.length === 0) return plain;
  const walls = Uint8Array.from({ length: area(plain) }, (_, square) => {
    const [x, y] = coordinates(plain, square);
    return edgeSides(plain, square)
      .filter((side) => !(side & HORIZONTAL ? rows.includes(y) : columns.includes(x)))
      .reduce((mask, side) => mask | side, 0);
  });
  return { width, height, wrap: true, walls };
}

export function tunnelsOf(grid: Grid): Tunnels {
  const upTo = (count: number) => [...Array(count).keys()];
  return {
    rows: upTo(grid.height).filter((y) => tunnelMouths(grid, y * grid.width) & WEST),
    columns: upTo(grid.width).filter((x) => tunnelMouths(grid, x) & NORTH),
  };
}

/** The sides of a square that open into a tunnel. */
export function tunnelMouths(grid: Grid, square: Square): Mask {
  return edgeSides(grid, square)
    .filter((side) => neighbour(grid, square, side) !== NOWHERE)
    .reduce((mask, side) => mask | side, 0);
}

function edgeSides(size: Size, square: Square) {
  return SIDES.filter((side) => onEdge(size, square, side));
}
