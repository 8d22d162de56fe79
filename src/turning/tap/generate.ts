import { area, type Grid, NOWHERE, neighbour, type Size, type Square, squareAt } from "../../pipes/grid.ts";
import { Random, seedOf } from "../../pipes/random.ts";
import { CROSS, limbCount, type Mask, NORTH, opposite, SIDES, type Side, SOUTH, turn } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { type Difficulty, TAP_SIZE, type TapBoard } from "../board.ts";
import { cheapestRoute, type TapRoute } from "./solve.ts";

interface Recipe {
  /** The least par of a board of TAP_SIZE. */
  readonly par: number;
  /** How long the cheapest route should be, as a multiple of the shortest way that the frame allows. */
  readonly winding: number;
  /** Shares of the squares off the planted route, per hundred. */
  readonly stubs: number;
  readonly blanks: number;
}

const RECIPES: Record<Difficulty, Recipe> = {
  easy: { par: 6, winding: 1.2, stubs: 0, blanks: 0 },
  medium: { par: 12, winding: 1.5, stubs: 18, blanks: 0 },
  hard: { par: 18, winding: 1.8, stubs: 16, blanks: 10 },
};

/** Of the tiles that water can pass, per hundred. The rest are straights and elbows. */
const TEES = 16;
const CROSSES = 4;
const TEE = CROSS & ~NORTH;

/** Junctions are cheap to pass, so a cheapest route gathers them. With more than this per hundred, they would show it. */
const MOST_JUNCTIONS = TEES + CROSSES + 3;
const STEPS_PER_REDRAW = 16;

/** How many squares' worth of solving go on making a board good, after which a fair one will do. */
const PATIENCE = 20_000;

/** Plants a route, hides it among tiles like its own, then redraws the short cuts until the cheapest way is worthy. */
export function* generateTap(options: { seed: string; size: Size; difficulty: Difficulty }): Work<TapBoard> {
  const { seed, size, difficulty } = options;
  const { width, height } = size;
  const recipe = RECIPES[difficulty];
  const random = new Random(seedOf(`tap ${difficulty} ${seed}`));
  const grid = { width, height, wrap: false };
  const [tap, drain] = placeEnds(width, random);
  const leastLength = recipe.winding * (height + Math.abs(tap - drain));
  const planted = yield* plantRoute(grid, tap, squareAt(grid, drain, height - 1), leastLength, random);
  const plain = [...planted.values()];
  const draw = (square: Square) => turn(drawShape(recipe, planted.get(square), plain, random), random.below(4));
  const tiles = Uint8Array.from({ length: area(grid) }, (_, square) => draw(square));
  const board: TapBoard = { mode: "tap", grid, tiles, tap, drain };

  const leastPar = Math.max(1, Math.floor(recipe.par * Math.sqrt(area(grid) / area(TAP_SIZE))));
  for (let spent = 0; ; spent += Math.max(100, area(grid))) {
    // The planted route keeps its shapes through every redrawing, so there is always a way.
    const { par, steps } = (yield* cheapestRoute(board, () => spent / (spent + PATIENCE))) as TapRoute;
    const junctions = steps.filter(({ mask }) => limbCount(mask) > 2);
    const good = steps.length >= leastLength && 100 * junctions.length <= MOST_JUNCTIONS * steps.length;
    if (par >= leastPar && (good || spent >= PATIENCE)) return board;
    const suspects = [steps, junctions].filter(({ length }) => length > 0);
    for (let count = 0; count < steps.length / STEPS_PER_REDRAW; count++) {
      for (const { square } of suspects.map((list) => random.pick(list))) tiles[square] = draw(square);
    }
  }
}

/** The columns of the tap and the drain, between one third and two thirds of the board apart. */
function placeEnds(width: number, random: Random): number[] {
  const third = Math.ceil(width / 3);
  const across = Math.min(width - 1, third + random.below(third));
  const left = random.below(width - across);
  return random.shuffle([left, left + across]);
}

/** Off the planted route, straights and elbows are copied from those on it, so that their mix gives nothing away. */
function drawShape({ stubs, blanks }: Recipe, needed: Mask | undefined, plain: readonly Mask[], random: Random): Mask {
  const passable = [TEE, CROSS, needed ?? random.pick(plain)][random.weighted([TEES, CROSSES, 100 - TEES - CROSSES])];
  return needed ? passable : [NORTH, 0, passable][random.weighted([stubs, blanks, 100 - stubs - blanks])];
}

/** How much likelier the route is to go straight on than to take a given turning. */
const STRAIGHT_ON = 2;
const STEPS_PER_PAUSE = 1000;

/** A route must be this much longer than the cheapest one is meant to be, because that will cut its corners. */
const SLACK = 1.5;
const MOST_TRIES = 20;

/** The two sides that a route needs open on each of its squares. */
type Planted = Map<Square, Mask>;

/** A route that comes down into `first` and goes down out of `last`, well over `length` long if the board has room. */
function* plantRoute(grid: Grid, first: Square, last: Square, length: number, random: Random): Work<Planted> {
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
