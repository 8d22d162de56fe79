import { type Grid, NOWHERE, type Square, wallsOf } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";

/** A grid that is still being read. It has no `walls` until it has a wall. */
export interface DraftGrid extends Grid {
  walls?: Uint8Array;
}

/** A wall on the outline of a board that does not wrap stands in the way of nothing, so no format keeps it. */
export function hasWall(grid: Grid, square: Square, side: Mask): boolean {
  return (wallsOf(grid, square) & side) !== 0 && meshOf(grid).beyond(square, side) !== NOWHERE;
}

export function hasWalls(grid: Grid): boolean {
  const walled = (square: Square) =>
    meshOf(grid)
      .slotOf(square)
      .edges.some(({ side }) => hasWall(grid, square, side));
  return grid.walls?.some((walls, square) => walls && walled(square)) ?? false;
}

export function addWall(grid: DraftGrid, square: Square, side: Mask): void {
  const mesh = meshOf(grid);
  const next = mesh.beyond(square, side);
  if (next === NOWHERE) return;
  grid.walls ??= new Uint8Array(mesh.count);
  grid.walls[square] |= side;
  grid.walls[next] |= mesh.opposite(square, side);
}
