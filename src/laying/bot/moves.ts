import type { Square } from "../../pipes/grid.ts";
import { CROSS, type Mask } from "../../pipes/side.ts";
import { alternates } from "../hand.ts";
import type { View } from "../player.ts";
import { serves } from "./chart.ts";
import type { Route } from "./route.ts";

/** With more turns than this before the first gap, no piece is urgent. */
const AMPLE = 12;

/** A piece's urgency halves for every so many pipes that its gap is further on, and is this much less a place back. */
const HALVING = 2;
const DEPTH_DISCOUNT = 0.7;

/** Laying the first piece of a queue on a square. */
export interface Move {
  readonly queue: number;
  readonly square: Square;
}

/** The move that builds a route best. `slack` is the turns left to fill its first gap. */
export function moveFor(view: View, route: Route, slack: number): Move {
  const gaps = route.gaps();
  const moves = view.queues.map((pieces, queue) => {
    const gap = gapFor(view, route, gaps, queue, slack);
    // With time in hand, waste nothing and alternate. Without, dig for the piece that is needed soonest.
    const leisure = gap === undefined ? 0 : 2 + Number(alternates(view, queue));
    const merit = (slack > AMPLE ? leisure : 0) + urgencyOf(pieces, route, gaps);
    return { queue, square: gap ?? discardOn(view, route, pieces[0]), merit };
  });
  const { queue, square } = moves.reduce((a, b) => (b.merit > a.merit ? b : a));
  return { queue, square };
}

/** Up to 1: the sooner a route needs a queue's pieces, and the nearer the front they are, the more. */
function urgencyOf(pieces: readonly Mask[], { shapes, places }: Route, gaps: readonly Square[]): number {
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

/** The earliest gap that a piece fills, unless leaving the line's end to a piece behind it makes a longer link-up. */
function gapFor({ queues, level }: View, route: Route, gaps: readonly Square[], queue: number, slack: number) {
  const [piece, ...behind] = queues[queue];
  const [first, second] = gaps.filter((square) => serves(piece, route.shapes[square]));
  if (first !== gaps[0] || second === undefined || !level.tuning.linkPoints) return first;
  const linked = route.places[gaps[1]] - route.places[first] - 1;
  const standIn = behind.findIndex((other) => serves(other, route.shapes[first]));
  return linked < (level.tuning.linkSteps ?? 1) && standIn >= 0 && standIn + 2 < slack ? second : first;
}

/** The cheapest place for a piece that the route has no use for. */
function discardOn({ level }: View, route: Route, piece: Mask): Square {
  const { shapes, places, chart } = route;
  const { replaceCost, unusedCost } = level.tuning;
  // The fractions settle ties: keep clear of the route, or else as far from the water as can be.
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
    if (chart.open[square] && costOf(square) < best.cost) best = { square, cost: costOf(square) };
  }
  return best.square;
}
