import { centreOf, periodsOf } from "./geometry.ts";
import type { Square } from "./grid.ts";
import type { Mesh } from "./mesh.ts";

/** Centres nearer than this in height, in sides, are in one row: a strip of triangles points both up and down. */
const SAME_ROW = 0.45;

/** Any tiling as rows, each from left to right, for a cursor to walk and a screen reader to count. */
export class Rows {
  readonly rows: Square[][] = [];
  readonly rowOf: Int32Array;
  readonly columnOf: Int32Array;
  private readonly lefts: Float64Array;

  constructor(private readonly mesh: Mesh) {
    const centres = Array.from({ length: mesh.count }, (_, square) => centreOf(mesh, square));
    const downwards = [...centres.keys()].sort((a, b) => centres[a][1] - centres[b][1]);
    let last = Number.NEGATIVE_INFINITY;
    for (const square of downwards.filter((square) => !mesh.isCutOff(square))) {
      if (centres[square][1] - last > SAME_ROW) this.rows.push([]);
      this.rows[this.rows.length - 1].push(square);
      last = centres[square][1];
    }
    this.lefts = Float64Array.from(centres, ([x]) => x);
    this.rowOf = new Int32Array(mesh.count);
    this.columnOf = new Int32Array(mesh.count);
    for (const [row, squares] of this.rows.entries()) {
      squares.sort((a, b) => this.lefts[a] - this.lefts[b]);
      for (const [column, square] of squares.entries()) [this.rowOf[square], this.columnOf[square]] = [row, column];
    }
  }

  /** The next tile along a row, over any holes. `way` is 1 for right and -1 for left. */
  along(square: Square, way: number, isTile: (square: Square) => boolean, wraps: boolean): Square {
    const row = this.rows[this.rowOf[square]];
    for (let step = 1; step < row.length; step++) {
      const column = this.columnOf[square] + way * step;
      const next = row[wraps ? (column + row.length) % row.length : column];
      if (next === undefined) break;
      if (isTile(next)) return next;
    }
    return square;
  }

  /**
   * The tile nearest to a plumb line in the next row that has any. `way` is 1 for down and -1 for up. Passing back the
   * line that this returns keeps a cursor from drifting sideways over staggered rows.
   */
  across(
    square: Square,
    way: number,
    isTile: (square: Square) => boolean,
    wraps: boolean,
    plumb = this.lefts[square],
  ): { square: Square; plumb: number } {
    const { rows, lefts } = this;
    const [[width], [slant]] = periodsOf(this.mesh);
    for (let step = 1; step < rows.length; step++) {
      const row = this.rowOf[square] + way * step;
      const laps = Math.floor(row / rows.length);
      if (laps && !wraps) break;
      const line = plumb - laps * slant;
      const off = (tile: Square) => {
        const gap = lefts[tile] - line;
        // The nudge settles a tie the same way every time: to the right.
        return Math.abs((wraps ? gap - Math.round(gap / width) * width : gap) - 0.01);
      };
      const [nearest] = rows[row - laps * rows.length].filter(isTile).sort((a, b) => off(a) - off(b));
      if (nearest !== undefined) return { square: nearest, plumb: line };
    }
    return { square, plumb };
  }
}

const ROWS = new WeakMap<Mesh, Rows>();

export function rowsOf(mesh: Mesh): Rows {
  const rows = ROWS.get(mesh) ?? new Rows(mesh);
  ROWS.set(mesh, rows);
  return rows;
}
