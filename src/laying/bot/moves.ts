import type { Square } from "../../pipes/grid.ts";
import { CROSS, type Mask } from "../../pipes/side.ts";
import { alternates } from "../hand.ts";
import type { PlayerView } from "../player.ts";
import { repeatsOn } from "../repeats.ts";
import { serves } from "./chart.ts";
import type { PlannedRoute } from "./route.ts";

/** With more turns than this before the water reaches the first gap, the bot plays for points and not for time. */
const AMPLE = 12;

/** In `urgencyOf`, a gap counts half as much for every so many pipes that it lies beyond the first. */
const HALVING = 2;

/** And each place in a queue counts this share as much as the one in front. */
const DEPTH_DISCOUNT = 0.7;

/** Laying the first piece of a queue on a square. */
export interface LayingMove {
  readonly queue: number;
  readonly square: Square;
}

/** The move that builds a route best. `slack` is the turns left to fill its first gap. */
export function moveFor(view: PlayerView, route: PlannedRoute, slack: number): LayingMove {
  const gaps = route.gaps();
  const moves = view.queues.map((pieces, queue) => {
    const gap = gapFor(view, route, gaps, queue, slack);
    // With time to spare, prefer a queue whose front piece fills a gap, and then the one that pays for alternating.
    // When time is short, prefer the queue that holds the pieces needed soonest.
    const leisure = gap === undefined ? 0 : 2 + Number(alternates(view, queue));
    const merit = (slack > AMPLE ? leisure : 0) + urgencyOf(pieces, route, gaps);
    return { queue, square: gap ?? discardOn(view, route, pieces[0]), merit };
  });
  const { queue, square } = moves.reduce((a, b) => (b.merit > a.merit ? b : a));
  return { queue, square };
}

/** How badly a route needs a queue's pieces, from 0 to 1. Early gaps and pieces near the front count for most. */
function urgencyOf(pieces: readonly Mask[], { shapes, places }: PlannedRoute, gaps: readonly Square[]): number {
  const open = [...gaps];
  let urgency = 0;
  for (const [depth, piece] of pieces.entries()) {
    const at = open.findIndex((square) => serves(piece, shapes[square]));
    if (at < 0) continue;
    const [square] = open.splice(at, 1);
    urgency += DEPTH_DISCOUNT ** depth / 2 ** ((places[square] - places[gaps[0]]) / HALVING) / pieces.length;
  }
  return urgency;
}

/**
 * Where a queue's front piece goes: usually the earliest gap that it fills. If that gap is the line's end, and a later
 * piece in the queue can fill it in time, this one goes to its next gap, so that the link-up will be longer.
 */
function gapFor(
  { queues, level }: PlayerView,
  route: PlannedRoute,
  gaps: readonly Square[],
  queue: number,
  slack: number,
) {
  const [piece, ...behind] = queues[queue];
  const [first, second] = gaps.filter((square) => serves(piece, route.shapes[square]));
  if (first !== gaps[0] || second === undefined || !level.tuning.linkPoints) return first;
  const linked = route.places[gaps[1]] - route.places[first] - 1;
  const standIn = behind.findIndex((other) => serves(other, route.shapes[first]));
  return linked < (level.tuning.linkSteps ?? 1) && standIn >= 0 && standIn + 2 < slack ? second : first;
}

/** The cheapest place for a piece that the route has no use for. */
export function discardOn(view: PlayerView, route: PlannedRoute, piece: Mask): Square {
  const { shapes, places, chart } = route;
  const { replaceCost, unusedCost } = view.level.tuning;
  // The fractions only break ties. A square off the route is best, and on the route one far from the water.
  const costOf = (square: Square) => {
    const held = chart.held[square];
    if (!shapes[square]) return held ? replaceCost + 0.1 : unusedCost;
    if (route.isGap(square)) return replaceCost + 0.5 + 0.1 / places[square];
    if (serves(piece, shapes[square])) return replaceCost + (held === CROSS ? 0.9 : 0.2);
    return 1e6 - places[square];
  };
  let best = { square: 0, cost: Number.POSITIVE_INFINITY };
  const least = Math.min(replaceCost + 0.1, unusedCost);
  for (let square = 0; square < shapes.length && best.cost > least; square++) {
    if (!chart.open[square]) continue;
    const cost = costOf(square) + repeatsOn(view, square);
    if (cost < best.cost) best = { square, cost };
  }
  return best.square;
}
