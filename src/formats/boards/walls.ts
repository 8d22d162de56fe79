import { area, beyond, type Grid, onEdge, type Size, type Square, wallsOf } from "../../pipes/grid.ts";
import { opposite, type Side } from "../../pipes/side.ts";

/** A grid that is still being read. It has no `walls` until it has a wall. */
export interface DraftGrid extends Size {
  readonly wrap: boolean;
  walls?: Uint8Array;
}

/** A wall on the outline of a board that does not wrap stands in the way of nothing, so no format keeps it. */
function matters(grid: Grid, square: Square, side: Side): boolean {
  return grid.wrap || !onEdge(grid, square, side);
}

export function hasWall(grid: Grid, square: Square, side: Side): boolean {
  return (wallsOf(grid, square) & side) !== 0 && matters(grid, square, side);
}

export function addWall(grid: DraftGrid, square: Square, side: Side): void {
  if (!matters(grid, square, side)) return;
  grid.walls ??= new Uint8Array(area(grid));
  grid.walls[square] |= side;
  grid.walls[beyond(grid, square, side)] |= opposite(side);
}
