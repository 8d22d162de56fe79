import type { Square } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { CROSS } from "../../pipes/side.ts";
import type { Passage } from "../flow.ts";
import { chartOf, type View } from "./chart.ts";
import { Judge, serves } from "./judge.ts";
import { K } from "./knobs.ts";
import { Route } from "./route.ts";
import { wander } from "./wander.ts";

export interface Plan {
  readonly route: readonly Passage[];
  /** Where the next piece goes. Nowhere once the line is done. */
  readonly square?: Square;
}

export function plan(view: View, interval: number, previous: readonly Passage[] = []): Plan {
  const chart = chartOf(view);
  const judge = new Judge(view, interval);
  const random = new Random(view.tick);
  let [best, model, trial] = [0, 1, 2].map(() => new Route(chart, view.head));
  model.resume(previous);
  best.copy(model);
  let modelValue = judge.value(model);
  let bestValue = modelValue + K.stay;
  const tries = previous.length > 0 ? K.tries : K.first;
  for (let left = tries; left > 0; left--) {
    let fork = 1 + random.below(model.length);
    if (random.below(100) < K.bias * 100) fork = 1 + random.below(fork);
    while (fork < model.length && !chart.open[model.squares[fork]]) fork++;
    wander(trial, model, fork, random);
    const value = judge.value(trial);
    if (value < modelValue - (K.heat * left) / tries) continue;
    [model, trial, modelValue] = [trial, model, value];
    if (value > bestValue) {
      best.copy(model);
      bestValue = value;
    }
  }
  judge.value(best);
  best.cut(judge.worthwhile);
  return { route: best.passages(), square: place(view, best) };
}

function place({ pieces, queue, level }: View, route: Route): Square | undefined {
  const { shapes, chart } = route;
  const squares = [...route.squares.subarray(1, route.length)];
  const gaps = squares.filter((square) => !serves(pieces[square].mask, shapes[square]));
  if (gaps.length === 0) return undefined;
  const [piece] = queue;
  const exact = gaps.find((square) => shapes[square] === piece);
  const use = gaps.find((square) => serves(piece, shapes[square]));
  if (use !== undefined) return exact !== undefined && gaps.indexOf(use) > 1 ? exact : use;
  const { replaceCost, unusedCost } = level.tuning;
  const cost = (square: Square) => {
    const held = pieces[square].mask;
    if (!shapes[square]) return held ? replaceCost + 1 : unusedCost;
    if (!serves(held, shapes[square])) return replaceCost + 3 - gaps.indexOf(square) / 1000;
    if (serves(piece, shapes[square])) return replaceCost + (held === CROSS ? 4 : 2);
    return 1e6 - route.places[square];
  };
  return [...pieces.keys()].filter((square) => chart.open[square]).reduce((a, b) => (cost(b) < cost(a) ? b : a));
}
