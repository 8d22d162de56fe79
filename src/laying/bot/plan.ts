import type { Square } from "../../pipes/grid.ts";
import { CROSS } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { type Count, countAfter } from "../dealer.ts";
import type { Passage } from "../flow.ts";
import { serves, type View } from "./chart.ts";
import { futuresOf } from "./futures.ts";
import type { Route } from "./route.ts";
import { type Effort, MARGIN, type Option, type Prospect, search } from "./search.ts";

const OPENING: Effort = { tries: 1500, spare: 3000, heat: 40 };
const REPLAN: Effort = { tries: 400, spare: 1000, heat: 15 };
const SECOND_LOOK: Effort = { tries: 300, spare: 0, heat: 100 };

/** How many squares get a second look. */
const SHORTLIST = 4;

/** How much the freedom to change route later counts, beside the best route itself. */
const FREEDOM = 1.5;

export interface Plan {
  readonly square: Square;
  /** Everything after the passage that the water is in. */
  readonly route: readonly Passage[];
}

/** What the bot carries from one turn to the next. */
export interface Memory {
  /** The route that it last planned. */
  readonly route: readonly Passage[];
  /** Its own count of the pieces that have left the queue. */
  readonly laid: Count;
}

/** Where to lay the next piece, laying one every `interval` ticks. Nowhere once the line is done. */
export function* plan(view: View, interval: number, { route: previous, laid }: Memory): Work<Plan | undefined> {
  const { tuning } = view.level;
  const seen = view.queue.reduce((count, piece) => countAfter(count, piece, tuning), laid);
  const prospect = { interval, futures: yield* futuresOf(tuning, seen) };
  const effort = previous.length > 0 ? REPLAN : OPENING;
  const { best, value, options, comfortable } = yield* search(view, prospect, previous, effort);
  const route = best.passages();
  if (!route.some(({ square }) => best.isGap(square))) return undefined;
  const square = best.gapFor(view.queue[0]) ?? discardOn(view, best);
  if (comfortable) return { square, route };

  const shortlist = [...options.set(square, { route, value })]
    .filter(([, option]) => option.value > value - MARGIN)
    .sort(([, a], [, b]) => b.value - a.value)
    .slice(0, SHORTLIST);
  if (shortlist.length === 1) return { square, route };
  const looks: (Plan & Option)[] = [];
  for (const [square, { route }] of shortlist)
    looks.push({ square, ...(yield* lookBeyond(view, prospect, square, route)) });
  const { value: _, ...chosen } = looks.reduce((a, b) => (b.value > a.value ? b : a));
  return chosen;
}

/** How things would stand with the next piece on a square. */
function* lookBeyond(view: View, prospect: Prospect, square: Square, route: readonly Passage[]): Work<Option> {
  const [mask, ...queue] = view.queue;
  const readyAt = Math.max(view.tick, view.readyAt) + prospect.interval;
  const after = { ...view, queue, readyAt, pieces: view.pieces.with(square, { kind: "pipe", mask }) };
  const { best, value, freedom } = yield* search(after, prospect, route, SECOND_LOOK);
  return { route: best.passages(), value: value + FREEDOM * freedom };
}

/** The cheapest place for a piece that the route has no use for. */
function discardOn({ queue: [piece], level }: View, route: Route): Square {
  const { shapes, places, chart } = route;
  const { replaceCost, unusedCost } = level.tuning;
  // The fractions settle ties: keep clear of the route, or else as far from the water as can be.
  const cost = (square: Square) => {
    const held = chart.held[square];
    if (!shapes[square]) return held ? replaceCost + 0.1 : unusedCost;
    if (route.isGap(square)) return replaceCost + 0.5 + 0.1 / places[square];
    if (serves(piece, shapes[square])) return replaceCost + (held === CROSS ? 0.9 : 0.2);
    return 1e6 - places[square];
  };
  return [...shapes.keys()].filter((square) => chart.open[square]).reduce((a, b) => (cost(b) < cost(a) ? b : a));
}
