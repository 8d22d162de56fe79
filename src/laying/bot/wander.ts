import type { Random } from "../../pipes/random.ts";
import { CROSS, type Side } from "../../pipes/side.ts";
import { exitOf } from "../flow.ts";
import { wayOutOf } from "./chart.ts";
import { countIn } from "./futures.ts";
import type { PlannedRoute } from "./route.ts";

/** A variation that has rejoined its model strays again at one square in this many. */
const LOYALTY = 25;

/** Each multiplies the chance of taking an exit that it is true of. */
const USES_LAID_PIPE = 10;
const USES_QUEUE = 4;
const MEETS_PIPE = 3;
const NEARS_DRAIN = 3;
const MEETS_MODEL = 2;
const LEAVES_AS_MODEL = 6;
const DEAD_END = 0.02;

/**
 * Makes `route` a variation of `model`, at most `limit` long: the same up to `fork`, then another way at random,
 * falling back in where they meet.
 */
export function wander(route: PlannedRoute, model: PlannedRoute, fork: number, limit: number, random: Random): void {
  route.copy(model, fork);
  for (let ways = route.ways; ways && route.length < limit; ways = route.ways) {
    if (countIn(ways) === 1) {
      route.push(ways);
      continue;
    }
    const square = route.chart.ahead[route.wayOut];
    const entry = route.entryAt(route.length);
    const usual = model.shapes[square] & entry ? exitOf(model.shapes[square], entry) : undefined;
    if (route.length === fork) route.push(choose(route, model, ways & ~(usual ?? 0), random));
    else if (usual && ways & usual && route.waysOn(square, usual) && random.below(LOYALTY) > 0) route.push(usual);
    else route.push(choose(route, model, ways, random));
  }
}

function choose(route: PlannedRoute, model: PlannedRoute, ways: number, random: Random): number {
  let total = 0;
  let chosen = 0;
  for (let exit = 1; exit < CROSS; exit <<= 1) {
    if (!(ways & exit)) continue;
    const weight = appeal(route, model, exit as Side);
    total += weight;
    if (random.next() * total < weight * 2 ** 32) chosen = exit;
  }
  return chosen;
}

function appeal(route: PlannedRoute, model: PlannedRoute, exit: Side): number {
  const { ahead, onward, queued, toDrain } = route.chart;
  const square = ahead[route.wayOut];
  if (!route.waysOn(square, exit)) return DEAD_END;
  const shape = route.entryAt(route.length) | exit;
  const wayOut = wayOutOf(square, exit);
  let weight = 1;
  if (exit === onward[route.wayOut]) weight *= USES_LAID_PIPE;
  else if (route.lacking[shape] < countIn(queued[shape])) weight *= USES_QUEUE;
  if (onward[wayOut]) weight *= MEETS_PIPE;
  if (toDrain[ahead[wayOut]] < toDrain[square] && !model.drains) weight *= NEARS_DRAIN;
  if (model.shapes[square] && exit === model.exits[model.places[square]]) weight *= LEAVES_AS_MODEL;
  if (model.shapes[ahead[wayOut]] && !route.shapes[ahead[wayOut]]) weight *= MEETS_MODEL;
  return weight;
}
