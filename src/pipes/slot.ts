import type { Mask } from "./side.ts";
import type { Point, Polygon, SlotPlan } from "./tilings.ts";

/** One side of a tile. Points are measured from the tile's centre. */
export interface Edge {
  /** Its bit in the tile's mask. Bits run clockwise from up, so on squares they are NORTH, EAST, SOUTH and WEST. */
  readonly side: Mask;
  /** The way that it faces, in degrees clockwise from up. */
  readonly bearing: number;
  /** Its ends, clockwise. */
  readonly from: Point;
  readonly to: Point;
  /** Where a pipe from the centre meets it. */
  readonly middle: Point;
}

/** One of the few kinds of place that a tiling repeats: a shape, lying one way. */
export interface Slot {
  /** Its place in its tiling's list. */
  readonly index: number;
  readonly polygon: Polygon;
  /** How far its centre is from its unit's anchor. */
  readonly offset: Point;
  readonly edges: readonly Edge[];
  /** The mask of all its sides. */
  readonly all: Mask;
  /** The radius of the largest circle that fits in it. */
  readonly inradius: number;
}

/** The point that is 1 away on a bearing. */
export function towards(bearing: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return [Math.sin(angle), -Math.cos(angle)];
}

/** Every side is 1 long, so the ways that they face are enough to walk round the outline. */
export function slotFrom([polygon, offset, ...sides]: SlotPlan, index: number): Slot {
  let [x, y] = [0, 0];
  const walked = sides.map(([bearing]): Point => {
    const corner = [x, y] as const;
    const [right, down] = towards(bearing + 90);
    [x, y] = [x + right, y + down];
    return corner;
  });
  const centre = meanOf(walked);
  const corners = walked.map(([x, y]): Point => [x - centre[0], y - centre[1]]);
  const edges = sides.map(([bearing], at) => {
    const [from, to] = [corners[at], corners[(at + 1) % corners.length]];
    return { side: 1 << at, bearing, from, to, middle: meanOf([from, to]) };
  });
  const inradius = reachOf(edges[0], edges[0].middle);
  return { index, polygon, offset, edges, all: (1 << edges.length) - 1, inradius };
}

/** How far a point lies from its tile's centre in the way that an edge faces. */
export function reachOf({ bearing }: Edge, [x, y]: Point): number {
  const [right, down] = towards(bearing);
  return x * right + y * down;
}

function meanOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
