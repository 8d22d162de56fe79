import { Random } from "../../pipes/random.ts";
import type { Work } from "../../pipes/work.ts";
import type { Passage } from "../flow.ts";
import type { PlayerView } from "../player.ts";
import type { Chart } from "./chart.ts";
import type { Futures } from "./futures.ts";
import { HOPELESS, Judge } from "./judge.ts";
import type { LayingMove } from "./moves.ts";
import { PlannedRoute } from "./route.ts";
import { wander } from "./wander.ts";

export interface Effort {
  /** How many routes to try. Up to `spare` extra tries are made while no route found can clear the level. */
  readonly tries: number;
  readonly spare: number;
  /** The starting temperature: the mean loss of value that is accepted, to escape a local best. It falls to 0. */
  readonly heat: number;
  /** True to collect candidate moves in `options`. False when judging one such move, which measures `freedom`. */
  readonly choosing: boolean;
}

/** What every search of one turn shares. */
export interface Prospect {
  /** The ticks from one turn to the next. */
  readonly interval: number;
  readonly futures: Futures;
  readonly chart: Chart;
  /** Multiplies the number of tries. */
  readonly effort: number;
  /** Seeds the search's random choices. */
  readonly dice: number;
  readonly hurried: boolean;
}

/** A move, the route that it is part of, and what that is worth. */
export interface Option extends LayingMove {
  readonly route: readonly Passage[];
  readonly value: number;
}

interface Findings {
  readonly best: PlannedRoute;
  readonly value: number;
  /** The best route found for each move, by `keyOf`. */
  readonly options: Map<number, Option>;
  /** What it is worth to have several routes open, whatever pieces come. */
  readonly freedom: number;
  /** Whether the best route is safe for so long that the candidate moves need no closer look. */
  readonly comfortable: boolean;
}

/** Routes this far below the best are not worth remembering. */
export const MARGIN = 400;

/** A route that is safe for this many pipes leaves plenty of time to think again. */
const COMFORT = 20;

const TRIES_PER_PAUSE = 25;

/** Improves on a route by simulated annealing. */
export function* searchRoutes(
  view: PlayerView,
  prospect: Prospect,
  start: readonly Passage[],
  effort: Effort,
): Work<Findings> {
  const { interval, futures, chart, dice, hurried } = prospect;
  const { heat } = effort;
  const tries = Math.ceil(effort.tries * prospect.effort);
  chart.update(view);
  const judge = new Judge(view, interval, futures, hurried, !effort.choosing);
  const random = new Random(view.tick + dice);
  const options = new Map<number, Option>();
  let [best, model, trial] = [0, 1, 2].map(() => new PlannedRoute(chart, view.head));
  model.resume(start);
  best.copy(model);
  let modelValue = judge.value(model);
  let bestValue = modelValue;
  let { horizon } = judge;

  for (let left = tries, spare = Math.ceil(effort.spare * prospect.effort); left > 0; ) {
    wander(trial, model, forkIn(model, random), horizon, random);
    const value = judge.value(trial);
    if (effort.choosing && value > bestValue - MARGIN) remember(options, view, trial, value);
    if (value > bestValue) {
      best.copy(trial);
      bestValue = value;
      horizon = judge.horizon;
    }
    if (value >= modelValue - random.below((2 * heat * left) / tries))
      [model, trial, modelValue] = [trial, model, value];
    if (bestValue < HOPELESS && spare > 0) spare--;
    else left--;
    if ((left + spare) % TRIES_PER_PAUSE === 0) yield 1 - left / tries;
  }
  judge.value(best);
  const comfortable = judge.safe >= Math.min(judge.worthwhile, COMFORT);
  best.cut(judge.worthwhile);
  return { best, value: bestValue, options, freedom: judge.freedom, comfortable };
}

export function keyOf({ queue, square }: LayingMove): number {
  return 2 * square + queue;
}

function remember(options: Map<number, Option>, { queues }: PlayerView, route: PlannedRoute, value: number): void {
  for (let queue = 0; queue < queues.length; queue++) {
    const square = route.gapFor(queues[queue][0]);
    if (square === undefined) continue;
    const key = keyOf({ queue, square });
    if (value > (options.get(key)?.value ?? -Infinity))
      options.set(key, { queue, square, route: route.passages(), value });
  }
}

/** Picks the place at which a variation leaves the route. Places near the water matter more, so come up more often. */
function forkIn({ length, squares, chart }: PlannedRoute, random: Random): number {
  let fork = 1 + random.below(length);
  if (random.below(3) === 0) fork = 1 + random.below(fork);
  while (fork < length && !chart.open[squares[fork]]) fork++;
  return fork;
}
