import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { rowsOf } from "../../pipes/rows.ts";
import { EAST, HORIZONTAL, type Side, SOUTH } from "../../pipes/side.ts";
import type { NetBoard } from "../../turning/board.ts";

/** Walks the arrows over a Net on any tiling: along its rows, over its holes and round its seams. */
export class TileCursor {
  /** Where the last step up or down ended, and the line that it kept to. */
  private last?: { readonly square: Square; readonly plumb: number };

  step({ grid, tiles }: NetBoard, from: Square, side: Side): Square {
    const rows = rowsOf(meshOf(grid));
    const way = side & (EAST | SOUTH) ? 1 : -1;
    const isTile = (square: Square) => tiles[square] !== 0;
    const plumb = this.last?.square === from ? this.last.plumb : undefined;
    this.last = side & HORIZONTAL ? undefined : rows.across(from, way, isTile, grid.wrap, plumb);
    return this.last?.square ?? rows.along(from, way, isTile, grid.wrap);
  }
}
