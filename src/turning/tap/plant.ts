import { area, type Grid, NOWHERE, neighbour, type Square } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { type Mask, opposite, SIDES, type Side, SOUTH } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";

/** How much likelier the route is to go straight on than to take a given turning. */
const STRAIGHT_ON = 2;
const STEPS_PER_PAUSE = 1000;

/** A route must be this much longer than the cheapest one is meant to be, because that will cut its corners. */
const SLACK = 1.5;
const MOST_TRIES = 20;

/** The two sides that a route needs open on each of its squares. */
type Planted = Map<Square, Mask>;

/** A route that comes down into `first` and goes down out of `last`, well over `length` long if the board has room. */
export function* plantRoute(grid: Grid, first: Square, last: Square, length: number, random: Random): Work<Planted> {
  for (let tries = 1; ; tries++) {
    const route = yield* wander(grid, first, last, random);
    if (route.size >= SLACK * length || tries === MOST_TRIES) return route;
  }
}

/** It goes at random and backs out of dead ends, so it visits no square twice and always arrives. */
function* wander(grid: Grid, first: Square, last: Square, random: Random): Work<Planted> {
  const seen = new Uint8Array(area(grid));
  const trail: { square: Square; heading: Side }[] = [{ square: first, heading: SOUTH }];
  for (let steps = 0; ; steps++) {
    if (steps % STEPS_PER_PAUSE === 0) yield 0;
    const { square, heading } = trail[trail.length - 1];
    if (square === last) break;
    seen[square] = 1;
    const ways = SIDES.map((side) => ({ square: neighbour(grid, square, side), heading: side })).filter(
      (way) => way.square !== NOWHERE && !seen[way.square],
    );
    if (ways.length === 0) trail.pop();
    else trail.push(ways[random.weighted(ways.map((way) => (way.heading === heading ? STRAIGHT_ON : 1)))]);
  }
  return new Map(
    trail.map(({ square, heading }, at) => [square, opposite(heading) | (trail[at + 1]?.heading ?? SOUTH)]),
  );
}
