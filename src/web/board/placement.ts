import { type Bounds, betweenSeams, boundsOf, centreOf, placeAt, placesIn, seamsOf } from "../../pipes/geometry.ts";
import { type Grid, NOWHERE, type Square } from "../../pipes/grid.ts";
import { type Mesh, meshOf } from "../../pipes/mesh.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { Tiles } from "../../turning/board.ts";
import { cellLength, shapeNamed, type TileShape } from "./tile-shape.ts";

/** A square, and where its centre shows. */
export interface Place {
  readonly square: Square;
  readonly x: number;
  readonly y: number;
  /** Whether this is a copy of it, beyond a seam of a board that wraps. */
  readonly echo: boolean;
}

/**
 * Where each square lies on any tiling, after the turn of the view and the shift of a board that wraps. Lengths are
 * in cells from the top left of the board as it shows. On squares, a cell is a square.
 */
export class Placement {
  readonly mesh: Mesh;
  readonly columns: number;
  readonly rows: number;
  /** No part of a tile is further than this across or down from its centre. */
  readonly reach: number;
  /** Whether the board runs on beyond its seams, in echoes. */
  readonly repeats: boolean;
  /** Whether the board's outline is other than a rectangle. */
  readonly ragged: boolean;
  readonly shapes: readonly TileShape[];
  /** In columns and rows of the tiling's units. */
  shift: Point = [0, 0];
  private rim?: Uint8Array;
  private readonly cell: number;
  /** These two are in the mesh's own lengths: the board's outline, and where a wrapping board's seams cross. */
  private readonly bounds: Bounds;
  private readonly seams: Point;

  /** `net` is a Net's tiles, whose holes are no part of the board. */
  constructor(
    grid: Grid,
    readonly turn: 0 | 1,
    private readonly net?: Tiles,
  ) {
    const mesh = meshOf(grid);
    this.mesh = mesh;
    this.cell = cellLength(mesh.name);
    this.shapes = mesh.slots.map(({ index }) => shapeNamed([mesh.name, index, turn]));
    this.reach = Math.max(...this.shapes.map(({ reach }) => reach));
    this.repeats = net !== undefined && grid.wrap;
    this.ragged = !this.repeats && (grid.tiling !== undefined || net?.includes(0) === true);
    this.seams = seamsOf(mesh);
    this.bounds = grid.wrap ? this.wrappedBounds() : boundsOf(mesh, net);
    const { left, top, right, bottom } = this.bounds;
    const [width, height] = [right - left, bottom - top].map((length) => exact(length / this.cell));
    [this.columns, this.rows] = turn ? [height, width] : [width, height];
  }

  /** How far one step of the shift moves the board, across the screen and down it. */
  get stride(): Point {
    const [across, down] = this.mesh.tiling.pitch.map((length) => length / this.cell);
    return this.turn ? [down, across] : [across, down];
  }

  /** A 1 for each square that has a side with no tile beyond it. */
  get outermost(): Readonly<Uint8Array> {
    const { mesh } = this;
    this.rim ??= new Uint8Array(mesh.count).map((_, square) =>
      Number(mesh.slotOf(square).edges.some(({ side }) => !this.holds(mesh.beyond(square, side)))),
    );
    return this.rim;
  }

  shapeOf(square: Square): TileShape {
    return this.shapes[this.mesh.slotOf(square).index];
  }

  holds(square: Square): boolean {
    return square !== NOWHERE && (this.net ? this.net[square] !== 0 : !this.mesh.isCutOff(square));
  }

  centreOf(square: Square): Point {
    return this.toCells(this.wrapped(this.slid(centreOf(this.mesh, square))));
  }

  /** The places whose centres are in a box. */
  placesIn({ left, top, right, bottom }: Bounds): Place[] {
    const [[x1, y1], [x2, y2]] = [this.toMesh([left, top]), this.toMesh([right, bottom])];
    const box = { left: x1, right: x2, top: Math.min(y1, y2), bottom: Math.max(y1, y2) };
    const found: Place[] = [];
    for (const { square, centre } of placesIn(this.mesh, box)) {
      const place = this.placeOf(square, centre);
      if (place) found.push(place);
    }
    return found;
  }

  placeAt(point: Point): Place | undefined {
    const { square, centre } = placeAt(this.mesh, this.toMesh(point));
    return this.placeOf(square, centre);
  }

  private placeOf(square: Square, centre: Point): Place | undefined {
    if (!this.holds(square)) return undefined;
    const moved = this.mesh.grid.wrap ? this.slid(centre) : centre;
    const echo = this.wrapped(moved) !== moved;
    const cells = this.toCells(moved);
    return echo && !this.repeats ? undefined : { square, x: cells[0], y: cells[1], echo };
  }

  private slid([x, y]: Point): Point {
    const { pitch } = this.mesh.tiling;
    return [x + this.shift[0] * pitch[0], y + this.shift[1] * pitch[1]];
  }

  private wrapped(point: Point): Point {
    return this.mesh.grid.wrap ? betweenSeams(this.mesh, this.seams, point) : point;
  }

  private wrappedBounds(): Bounds {
    let [left, top, right, bottom] = [...this.seams, ...this.seams];
    for (let square = 0; square < this.mesh.count; square++) {
      const [x, y] = this.wrapped(centreOf(this.mesh, square));
      for (const { from } of this.mesh.slotOf(square).edges) {
        [left, right] = [Math.min(left, x + from[0]), Math.max(right, x + from[0])];
        [top, bottom] = [Math.min(top, y + from[1]), Math.max(bottom, y + from[1])];
      }
    }
    return { left, top, right, bottom };
  }

  private toCells(point: Point): Point {
    const { bounds, cell } = this;
    const across = exact((point[0] - bounds.left) / cell);
    return this.turn
      ? [exact((bounds.bottom - point[1]) / cell), across]
      : [across, exact((point[1] - bounds.top) / cell)];
  }

  private toMesh([x, y]: Point): Point {
    const { bounds, cell } = this;
    const [right, down] = this.slid([0, 0]);
    return this.turn
      ? [bounds.left + y * cell - right, bounds.bottom - x * cell - down]
      : [bounds.left + x * cell - right, bounds.top + y * cell - down];
  }
}

/** Drops the error that sines leave, so that squares fall on whole cells. */
function exact(length: number): number {
  return Math.round(length * 1e6) / 1e6;
}
