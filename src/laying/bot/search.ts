import type { Square } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import type { Work } from "../../pipes/work.ts";
import type { Passage } from "../flow.ts";
import { chartOf, type View } from "./chart.ts";
import type { Futures } from "./futures.ts";
import { HOPELESS, Judge } from "./judge.ts";
import { Route } from "./route.ts";
import { wander } from "./wander.ts";

export interface Effort {
  /** How many routes to try, and how many more at most until one can clear the level. */
  readonly tries: number;
  readonly spare: number;
  /** How much worse a route may be, at first, and still be the one to vary next. */
  readonly heat: number;
}

/** What the bot expects of the turns to come: the ticks from one to the next, and the pieces that they may bring. */
export interface Prospect {
  readonly interval: number;
  readonly futures: Futures;
}

/** A route, and what it is worth. */
export interface Option {
  readonly route: readonly Passage[];
  readonly value: number;
}

interface Findings {
  readonly best: Route;
  readonly value: number;
  /** The best route found for each square that it would put the next piece on. */
  readonly options: Map<Square, Option>;
  readonly freedom: number;
  readonly comfortable: boolean;
}

/** Routes this far below the best are not worth remembering. */
export const MARGIN = 400;

/** A route that is safe for this many pipes leaves plenty of time to think again. */
const COMFORT = 20;

const TRIES_PER_PAUSE = 25;

/** Improves on a route by simulated annealing. */
export function* search(view: View, prospect: Prospect, start: readonly Passage[], effort: Effort): Work<Findings> {
  const { tries, heat } = effort;
  const { interval, futures } = prospect;
  const chart = chartOf(view, futures);
  const judge = new Judge(view, interval, futures);
  const random = new Random(view.tick);
  const options = new Map<Square, Option>();
  let [best, model, trial] = [0, 1, 2].map(() => new Route(chart, view.head));
  model.resume(start);
  best.copy(model);
  let modelValue = judge.value(model);
  let bestValue = modelValue;
  let { horizon } = judge;

  for (let left = tries, { spare } = effort; left > 0; ) {
    wander(trial, model, forkIn(model, random), horizon, random);
    const value = judge.value(trial);
    const square = value > bestValue - MARGIN ? trial.gapFor(view.queue[0]) : undefined;
    if (square !== undefined && value > (options.get(square)?.value ?? -Infinity)) {
      options.set(square, { route: trial.passages(), value });
    }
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

/** A place where the route has a choice, more often near the water than far from it. */
function forkIn({ length, squares, chart }: Route, random: Random): number {
  let fork = 1 + random.below(length);
  if (random.below(3) === 0) fork = 1 + random.below(fork);
  while (fork < length && !chart.open[squares[fork]]) fork++;
  return fork;
}
