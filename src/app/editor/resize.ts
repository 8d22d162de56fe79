import { type LayingBoard, sourceOf } from "../../laying/level.ts";
import { EMPTY } from "../../laying/piece.ts";
import { tunnelledGrid, tunnelsOf } from "../../laying/tunnels.ts";
import { area, coordinates, type Size, squareAt } from "../../pipes/grid.ts";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import type { Puzzle } from "../../turning/board.ts";
import { setEdge } from "./puzzle-brushes.ts";

/** Grows or crops a level at its right and bottom. A source that would be cropped moves in. */
export function resizeLevel<Resized extends LayingBoard>(level: Resized, size: Size): Resized {
  const { grid } = level;
  const pieces = Array.from({ length: area(size) }, (_, square) => {
    const [x, y] = coordinates(size, square);
    return x < grid.width && y < grid.height ? level.pieces[squareAt(grid, x, y)] : EMPTY;
  });
  const source = sourceOf(level);
  const [x, y] = coordinates(grid, source);
  pieces[squareAt(size, Math.min(x, size.width - 1), Math.min(y, size.height - 1))] = level.pieces[source];
  const { rows, columns } = tunnelsOf(grid);
  const tunnels = { rows: rows.filter((row) => row < size.height), columns: columns.filter((at) => at < size.width) };
  return { ...level, grid: tunnelledGrid(size, tunnels), pieces };
}

/** The same for a puzzle, whose new places are holes. Wrapping can change how many places a tiling has. */
export function resizePuzzle(board: Puzzle, size: Size, wrap = board.grid.wrap): Puzzle {
  const before = meshOf(board.grid);
  const grid = gridOn(before.name, size, wrap);
  const after = meshOf(grid);
  const tiles = new Uint8Array(after.count);
  const walls = new Uint8Array(after.count);
  for (const [old, mask] of board.tiles.entries()) {
    const [column, row] = before.unitOf(old);
    const { index, edges } = before.slotOf(old);
    const square = after.squareAt(column, row, index);
    if (column >= after.columns || row >= after.rows || after.isCutOff(square)) continue;
    tiles[square] = mask;
    for (const { side } of edges)
      if ((board.grid.walls?.[old] ?? 0) & side) setEdge(after, walls, [square, side], true);
  }
  if (board.mode === "net") return { ...board, grid: walls.some(Boolean) ? { ...grid, walls } : grid, tiles };
  const last = size.width - 1;
  return { ...board, grid, tiles, tap: Math.min(board.tap, last), drain: Math.min(board.drain, last) };
}
