// Strokes on a board: over squares, across or along an edge to mark it, and from tile to tile to join them.

import { between, distance } from "../../pipes/geometry.ts";
import type { Square } from "../../pipes/grid.ts";
import { NOWHERE, onEdge } from "../../pipes/grid.ts";
import type { Mask, Side } from "../../pipes/side.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { Pointer, Surface } from "../controls/pointer.ts";
import type { Drag } from "./gestures.ts";

/** Pixels between the points at which a line is looked at. A quick drag jumps squares from one event to the next. */
const STRIDE = 4;

/** How far out a point is, in inradii: a tile's middle ends at the first, and a drag is well inside it by the second. */
const MIDDLE = 0.5;
const INSIDE = 0.8;

/** In tiles: how far back a stroke's heading is taken from. */
const HEADING = 0.15;

/** Where a point is in its tile. `out` is how far it is towards the nearest side, in inradii. */
interface Spot {
  readonly square: Square;
  readonly side: Mask;
  readonly outward: Point;
  readonly out: number;
  /** How far it is from the middle of that side, where 1 is as far as a stroke may pass and still mark it. */
  readonly miss: number;
}

function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) / STRIDE);
  return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
}

/** Visits each square that a drag enters. */
export function alongSquares(surface: Surface, first: Square | undefined, visit: (square: Square) => void): Drag {
  let last = first;
  return (from, to) => {
    for (const point of pointsAlong(from, to)) {
      const square = surface.squareUnder(point);
      if (square === undefined || square === last) continue;
      last = square;
      visit(square);
    }
  };
}

function spotAt(surface: Surface, point: Point): Spot | undefined {
  const tile = surface.tileAt(point);
  if (!tile) return undefined;
  const { square, offset, borders, inradius } = tile;
  const spots = borders.map(({ side, outward, middle, length }) => ({
    square,
    side,
    outward,
    out: (offset[0] * outward[0] + offset[1] * outward[1]) / inradius,
    miss: distance(offset, middle) / Math.min(0.4 * length, 0.66 * inradius),
  }));
  return spots.reduce((nearest, spot) => (spot.out > nearest.out ? spot : nearest));
}

/** The side that a point is near, unless it is in the middle of its tile. */
export function sideNear(surface: Surface, point: Point): Mask | undefined {
  const spot = spotAt(surface, point);
  return spot && spot.out > MIDDLE ? spot.side : undefined;
}

function kindOf({ outward }: Spot, from: Point, to: Point): "across" | "along" {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const through = Math.abs(right * outward[0] + down * outward[1]);
  return through > Math.abs(right * outward[1] - down * outward[0]) ? "across" : "along";
}

/** The mark that one short stroke makes, if it passes near the middle of an edge. */
export function markOf(surface: Surface, from: Point, to: Point): Pointer | undefined {
  const spots = pointsAlong(from, to).flatMap((point) => spotAt(surface, point) ?? []);
  const [spot] = spots.filter(({ miss }) => miss < 1).sort((a, b) => a.miss - b.miss);
  return spot && { square: spot.square, side: spot.side, does: kindOf(spot, from, to) };
}

/** Marks every edge that a stroke passes in the way that it passed the first. */
export function marking(surface: Surface): Drag {
  const trail: Point[] = [];
  let kind: "across" | "along" | undefined;
  return (from, to) => {
    if (trail.length === 0) trail.push(from);
    for (const point of pointsAlong(from, to)) {
      const behind = trail.findLast((earlier) => distance(earlier, point) >= HEADING * surface.size);
      trail.push(point);
      const spot = spotAt(surface, point);
      if (!spot || !behind || spot.miss >= 1) continue;
      const does = kindOf(spot, behind, point);
      if (does !== (kind ?? does)) continue;
      surface.point({ square: spot.square, side: spot.side, does, more: kind !== undefined });
      kind = does;
    }
  };
}

/**
 * Joins each tile that a drag comes well inside to the last, so that clipping a corner joins nothing. With `tunnels`,
 * a drag that leaves the board by one goes on from its other end.
 */
export function joining(surface: Surface, first: Square | undefined, tunnels = false): Drag {
  const { mesh } = surface;
  let last = first;
  let more = false;
  let behind: Spot | undefined;
  const enter = (square: Square, side: Mask) => {
    if (side) surface.point({ square: last, side, does: "join", more });
    more ||= side !== 0;
    last = square;
    surface.point({ square, does: "hover" });
  };
  const leave = ({ square, side }: Spot) => {
    const far = mesh.neighbour(square, side);
    if (square === last && far !== NOWHERE && onEdge(mesh.grid, square, side as Side)) enter(far, side);
  };
  return (from, to) => {
    for (const point of pointsAlong(from, to)) {
      const spot = spotAt(surface, point);
      if (!spot && behind && tunnels) leave(behind);
      behind = spot;
      if (!spot || spot.out > INSIDE || spot.square === last) continue;
      enter(spot.square, last === undefined ? 0 : mesh.sideTowards(last, spot.square));
    }
  };
}
