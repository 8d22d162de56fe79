import type { Random } from "../../pipes/random.ts";
import { CROSS, type Side } from "../../pipes/side.ts";
import { exitOf } from "../flow.ts";
import { portOf } from "./chart.ts";
import { K } from "./knobs.ts";
import type { Route } from "./route.ts";

/** Makes `route` a variation of `model`: the same up to `fork`, then another way, falling back in where they meet. */
export function wander(route: Route, model: Route, fork: number, random: Random): void {
  route.copy(model, fork);
  const { ahead, onward } = route.chart;
  let reached = fork;
  for (let ways = route.ways; ways; ways = route.ways) {
    if ((ways & (ways - 1)) === 0) {
      route.push(ways);
      continue;
    }
    const port = route.port;
    const square = ahead[port];
    const entry = route.entryAt(route.length);
    const planned = model.shapes[square];
    const forking = route.length === fork;
    const usual = planned & entry ? exitOf(planned, entry) : 0;
    if (planned) reached = model.places[square];
    if (usual && !forking && route.waysOn(square, usual as Side) && random.below(K.wOld) > 0) {
      route.push(usual);
      continue;
    }
    let total = 0;
    let chosen = 0;
    for (let exit = 1; exit < CROSS; exit <<= 1) {
      if (!(ways & exit) || (forking && exit === usual)) continue;
      let weight = 1;
      if (!route.waysOn(square, exit as Side)) weight = K.wDead;
      else {
        const next = ahead[portOf(square, exit)];
        if (exit === onward[port]) weight *= K.wLaid;
        if (planned && !usual && exit === model.exits[reached]) weight *= K.wRev;
        if (route.shapes[next]) weight *= K.wCross;
        else if (model.shapes[next] && Math.abs(model.places[next] - reached) < 6) weight *= K.wJoin;
        if (onward[portOf(square, exit)]) weight *= K.wQueue;
      }
      total += weight;
      if (random.next() * total < weight * 2 ** 32) chosen = exit;
    }
    route.push(chosen);
  }
}
