// Where the tiles of a board lie, with x to the right, y down, and every side 1 long.
import { NOWHERE, type Square } from "./grid.ts";
import type { Mesh } from "./mesh.ts";
import { reachOf } from "./slot.ts";
import type { Point } from "./tilings.ts";

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A tile, and the centre of one of its copies. Only a wrapping board has more than one. */
export interface Placed {
  readonly square: Square;
  readonly centre: Point;
}

/** No corner of any tile is as far as this from its centre. */
const REACH = 1.5;

export function centreOf(mesh: Mesh, square: Square): Point {
  const [column, row] = mesh.unitOf(square);
  const { index, offset } = mesh.slotOf(square);
  const [across, down] = mesh.tiling.pitch;
  return [(column + mesh.shift(row, index)) * across + offset[0], row * down + offset[1]];
}

/** The box round the outlines of all the tiles that are not holes; with no `tiles`, of all the places. */
export function boundsOf(mesh: Mesh, tiles?: ArrayLike<number>): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let square = 0; square < mesh.count; square++) {
    if (tiles ? !tiles[square] : mesh.isCutOff(square)) continue;
    const [x, y] = centreOf(mesh, square);
    for (const { from } of mesh.slotOf(square).edges) {
      bounds.left = Math.min(bounds.left, x + from[0]);
      bounds.right = Math.max(bounds.right, x + from[0]);
      bounds.top = Math.min(bounds.top, y + from[1]);
      bounds.bottom = Math.max(bounds.bottom, y + from[1]);
    }
  }
  // A board of nothing but holes still takes up room.
  return tiles && bounds.left > bounds.right ? boundsOf(mesh) : bounds;
}

/** The two steps at which a wrapping board's picture repeats. The first is level, and the second may slant. */
export function periodsOf({ columns, rows, slide, tiling: { pitch } }: Mesh): [across: Point, down: Point] {
  return [
    [columns * pitch[0], 0],
    [slide * pitch[0], rows * pitch[1]],
  ];
}

/** The places whose centres are in a box, holes included. A wrapping board repeats for ever, so it fills any box. */
export function placesIn(mesh: Mesh, { left, top, right, bottom }: Bounds): Placed[] {
  const { columns, rows } = mesh;
  const [across, down] = mesh.tiling.pitch;
  const range = (from: number, to: number, count: number) =>
    mesh.grid.wrap ? [Math.ceil(from), to] : [Math.max(0, Math.ceil(from)), Math.min(count - 1, to)];
  const places: Placed[] = [];
  for (const { index, offset } of mesh.slots) {
    const [firstRow, lastRow] = range((top - offset[1]) / down, (bottom - offset[1]) / down, rows);
    for (let y = firstRow; y <= lastRow; y++) {
      const laps = Math.floor(y / rows);
      const row = y - laps * rows;
      const start = (mesh.shift(row, index) + laps * mesh.slide) * across + offset[0];
      const [first, last] = range((left - start) / across, (right - start) / across, columns);
      for (let x = first; x <= last; x++) {
        const square = mesh.squareAt(x - Math.floor(x / columns) * columns, row, index);
        places.push({ square, centre: [start + x * across, y * down + offset[1]] });
      }
    }
  }
  return places;
}

/** The place that a point is in, which may be a hole. Off a board that does not wrap, its square is NOWHERE. */
export function placeAt(mesh: Mesh, [x, y]: Point): Placed {
  let found: Placed = { square: NOWHERE, centre: [x, y] };
  // Offsets are given to three places, so there are hairlines between tiles.
  let least = 0.01;
  for (const place of placesIn(mesh, { left: x - REACH, top: y - REACH, right: x + REACH, bottom: y + REACH })) {
    const { edges, inradius } = mesh.slotOf(place.square);
    const point = [x - place.centre[0], y - place.centre[1]] as const;
    const outside = Math.max(...edges.map((edge) => reachOf(edge, point))) - inradius;
    if (outside < least) [found, least] = [place, outside];
  }
  return found;
}

/** Keeps a centre off the line at which it would wrap. */
const HAIR = 0.01;

/** Where the seams of a wrapping board cross. */
export function seamsOf({ slots }: Mesh): Point {
  const first = (axis: 0 | 1) => Math.min(...slots.map(({ offset }) => offset[axis])) - HAIR;
  return [first(0), first(1)];
}

/** The copy of a point that lies between a wrapping board's seams: the very same point, if it does. */
export function betweenSeams(mesh: Mesh, seams: Point, point: Point): Point {
  const [[width], [slant, height]] = periodsOf(mesh);
  const down = Math.floor((point[1] - seams[1]) / height);
  const across = Math.floor((point[0] - down * slant - seams[0]) / width);
  return across || down ? [point[0] - down * slant - across * width, point[1] - down * height] : point;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** The point a `part` of the way from one to another. */
export function between([fromX, fromY]: Point, [toX, toY]: Point, part: number): Point {
  return [fromX + (toX - fromX) * part, fromY + (toY - fromY) * part];
}
