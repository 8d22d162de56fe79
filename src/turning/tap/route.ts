import { coordinates, NOWHERE, neighbour, type Size, type Square } from "../../pipes/grid.ts";
import { CROSS, type Mask, NORTH, opposite, SIDES, type Side, SOUTH, turn } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { TapBoard } from "../board.ts";
import { drainSquare } from "../water.ts";

/** A way from the tap to the drain, tile by tile, with how each must lie. `par` is the quarter turns that takes. */
export interface Route {
  readonly par: number;
  readonly steps: readonly { readonly square: Square; readonly mask: Mask }[];
}

/** A walk from the tap, known by its last tile. */
interface Walk {
  readonly square: Square;
  /** The sides by which it enters and leaves that tile. */
  readonly ends: Mask;
  readonly exit: Side;
  /** The watched tiles that it has used and is still near, and so may not enter. */
  readonly used: readonly Square[];
  readonly before?: Walk;
}

/** For each tile and each set of sides, the shortest turn that opens them all, if any does. */
const QUARTERS = Array.from({ length: CROSS + 1 }, (_, mask) =>
  Array.from({ length: CROSS + 1 }, (_, ends) => [0, 1, -1, 2].find((by) => (turn(mask, by) & ends) === ends)),
);

const WALKS_PER_PAUSE = 2000;

/**
 * The route that takes the fewest quarter turns, or undefined if there is none.
 *
 * A shortest-path search may cheat, by coming back through a tile as if it lay another way. Remembering every tile
 * used would take exponential time, so only the tiles caught cheating are watched, and only within the range from
 * which a walk came back. No true route is ever ruled out, so the first walk that does not cheat is the cheapest.
 */
export function* cheapestRoute(board: TapBoard): Work<Route | undefined> {
  const ranges = new Uint16Array(board.tiles.length);
  for (let round = 0; ; round++) {
    const route = yield* cheapestWalk(board, ranges, round / (round + 4));
    if (!route || !watchRepeats(board.grid, route, ranges)) return route;
  }
}

/** Dijkstra's search, with a list of walks for each cost in place of a heap. */
function* cheapestWalk(board: TapBoard, ranges: Readonly<Uint16Array>, progress: number): Work<Route | undefined> {
  const { grid, tiles } = board;
  const last = drainSquare(board);
  const byCost: Walk[][] = [[]];
  const settled = Array<Walk[] | undefined>(tiles.length * SIDES.length);

  const enter = (square: Square, entry: Side, cost: number, before?: Walk) => {
    const used = before?.used.filter((tile) => apart(grid, tile, square) <= ranges[tile]) ?? [];
    if (used.includes(square)) return;
    if (ranges[square]) used.push(square);
    for (const exit of SIDES) {
      const quarters = QUARTERS[tiles[square]][entry | exit];
      if (exit === entry || quarters === undefined) continue;
      const total = cost + Math.abs(quarters);
      while (byCost.length <= total) byCost.push([]);
      byCost[total].push({ square, ends: entry | exit, exit, used, before });
    }
  };

  enter(board.tap, NORTH, 0);
  let walked = 0;
  for (const [cost, walks] of byCost.entries()) {
    for (const walk of walks) {
      if (walked++ % WALKS_PER_PAUSE === 0) yield progress;
      const { square, exit, used } = walk;
      if (square === last && exit === SOUTH) return { par: cost, steps: stepsOf(board, walk) };
      // An earlier walk to the same place cost no more, so this one matters only if it is freer.
      const place = square * SIDES.length + SIDES.indexOf(exit);
      settled[place] ??= [];
      if (settled[place].some((rival) => rival.used.every((tile) => used.includes(tile)))) continue;
      settled[place].push(walk);
      const next = neighbour(grid, square, exit);
      if (next !== NOWHERE) enter(next, opposite(exit), cost, walk);
    }
  }
  return undefined;
}

function stepsOf({ tiles }: TapBoard, end: Walk): Route["steps"] {
  const steps = [];
  for (let walk: Walk | undefined = end; walk; walk = walk.before) {
    const { square, ends } = walk;
    steps.push({ square, mask: turn(tiles[square], QUARTERS[tiles[square]][ends] as number) });
  }
  return steps.reverse();
}

/** Widens the watch on each tile that a walk uses twice, and says whether there was one. */
function watchRepeats(size: Size, { steps }: Route, ranges: Uint16Array): boolean {
  const firstUse = new Map<Square, number>();
  for (const [at, { square }] of steps.entries()) {
    const first = firstUse.get(square);
    if (first === undefined) firstUse.set(square, at);
    // Twice as far as the loop went, so that a tile with many loops round it is settled in few rounds.
    else ranges[square] = 2 * Math.max(...steps.slice(first, at).map((step) => apart(size, square, step.square)));
  }
  return firstUse.size < steps.length;
}

function apart(size: Size, one: Square, other: Square): number {
  const [x, y] = coordinates(size, one);
  const [otherX, otherY] = coordinates(size, other);
  return Math.abs(x - otherX) + Math.abs(y - otherY);
}
