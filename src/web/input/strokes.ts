// Strokes on a Net: across or along an edge to mark it, and from tile to tile to join them.
import type { Pointer } from "../../app/controls/pointer.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Mask } from "../../pipes/side.ts";
import { distance, type Point } from "../board/run.ts";
import { between } from "../board/tile-shape.ts";
import type { View } from "../board/view.ts";
import type { Drag } from "./gestures.ts";

type Send = (pointer: Pointer) => void;

/** Pixels between the points at which a line is looked at. A quick drag jumps squares from one event to the next. */
const STRIDE = 4;

/** How far out a point is, in inradii: a tile's middle ends at the first, and a drag is well inside it by the second. */
const MIDDLE = 0.5;
const INSIDE = 0.8;

/** In cells: how far back a stroke's heading is taken from. */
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

export function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) / STRIDE);
  return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
}

function spotAt(view: View, point: Point): Spot | undefined {
  const at = view.toCells(point);
  const place = view.placement.placeAt(at);
  if (!place) return undefined;
  const { borders, inradius } = view.placement.shapeOf(place.square);
  const offset: Point = [at[0] - place.x, at[1] - place.y];
  const spots = borders.map(({ side, outward, middle, from, to }) => ({
    square: place.square,
    side,
    outward,
    out: (offset[0] * outward[0] + offset[1] * outward[1]) / inradius,
    miss: distance(offset, middle) / Math.min(0.4 * distance(from, to), 0.66 * inradius),
  }));
  return spots.reduce((nearest, spot) => (spot.out > nearest.out ? spot : nearest));
}

/** The side that a point is near, unless it is in the middle of its tile. */
export function sideNear(view: View, point: Point): Mask | undefined {
  const spot = spotAt(view, point);
  return spot && spot.out > MIDDLE ? spot.side : undefined;
}

function kindOf({ outward }: Spot, from: Point, to: Point): "across" | "along" {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const through = Math.abs(right * outward[0] + down * outward[1]);
  return through > Math.abs(right * outward[1] - down * outward[0]) ? "across" : "along";
}

/** The mark that one short stroke makes, if it passes near the middle of an edge. */
export function markOf(view: View, from: Point, to: Point): Pointer | undefined {
  const spots = pointsAlong(from, to).flatMap((point) => spotAt(view, point) ?? []);
  const [spot] = spots.filter(({ miss }) => miss < 1).sort((a, b) => a.miss - b.miss);
  return spot && { square: spot.square, side: spot.side, does: kindOf(spot, from, to) };
}

/** Marks every edge that a stroke passes in the way that it passed the first. */
export function marking(view: View, send: Send): Drag {
  const trail: Point[] = [];
  let kind: "across" | "along" | undefined;
  return (from, to) => {
    if (trail.length === 0) trail.push(from);
    for (const point of pointsAlong(from, to)) {
      const behind = trail.findLast((earlier) => distance(earlier, point) >= HEADING * view.size);
      trail.push(point);
      const spot = spotAt(view, point);
      if (!spot || !behind || spot.miss >= 1) continue;
      const does = kindOf(spot, behind, point);
      if (does !== (kind ?? does)) continue;
      send({ square: spot.square, side: spot.side, does, more: kind !== undefined });
      kind = does;
    }
  };
}

/** Joins each tile that a drag comes well inside to the last, so that clipping a corner joins nothing. */
export function joining(view: View, first: Square | undefined, send: Send): Drag {
  let last = first;
  let more = false;
  return (from, to) => {
    for (const point of pointsAlong(from, to)) {
      const spot = spotAt(view, point);
      if (!spot || spot.out > INSIDE || spot.square === last) continue;
      const side = last === undefined ? 0 : view.placement.mesh.sideTowards(last, spot.square);
      if (side) send({ square: last, side, does: "join", more });
      more ||= side !== 0;
      last = spot.square;
      send({ square: last, does: "hover" });
    }
  };
}
