import { type Size, type Square, stepsApart } from "../../pipes/grid.ts";
import { CROSS, type Mask, NORTH, SOUTH } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { TapBoard } from "../board.ts";
import { bareHint, type TileHint } from "../hint.ts";
import { drainSquare } from "../water.ts";
import { cheapestWalk, type Mouth, type Walk } from "./walk.ts";

/** The fewest quarter turns that join the tap to the drain, and the board after them. Undefined if nothing does. */
export function* solveTap(board: TapBoard): Work<{ par: number; board: TapBoard } | undefined> {
  const route = yield* cheapestRoute(board);
  if (!route) return undefined;
  const tiles = board.tiles.slice();
  for (const { square, mask } of route.steps) tiles[square] = mask;
  return { par: route.par, board: { ...board, tiles } };
}

/** The first turn, going from the tap, on a cheapest route. Undefined if the board is solved or cannot be. */
export function* tapHint(board: TapBoard): Work<TileHint | undefined> {
  const route = yield* cheapestRoute(board);
  const step = route?.steps.find(({ square, mask }) => board.tiles[square] !== mask);
  return step && bareHint("route", step.square, step.mask, CROSS);
}

/** A way from the tap to the drain, tile by tile, with how each must lie. `par` is the quarter turns that takes. */
export interface TapRoute {
  readonly par: number;
  readonly steps: readonly { readonly square: Square; readonly mask: Mask }[];
}

/**
 * The route that takes the fewest quarter turns, or undefined if there is none.
 *
 * A shortest-path search may cheat, by coming back through a tile as if it lay another way. Remembering every tile
 * used would take exponential time, so only the tiles caught cheating are watched, and only within the range from
 * which a walk came back. No true route is ever ruled out, so the first walk that does not cheat is the cheapest.
 * A huge board of almost nothing but straights can still take minutes, so callers set a time limit.
 */
export function* cheapestRoute(
  board: TapBoard,
  progress = (round: number) => round / (round + 2),
): Work<TapRoute | undefined> {
  const tap: Mouth = { square: board.tap, side: NORTH };
  const drain: Mouth = { square: drainSquare(board), side: SOUTH };
  const ranges = new Uint16Array(board.tiles.length);
  // The first search runs upstream, so that the costs it finds can steer any later ones to the drain.
  const first = yield* cheapestWalk(board, { from: drain, to: tap, ranges, atLeast: () => 0 }, progress(0));
  if (!first) return undefined;

  let route = { par: first.walk.cost, steps: retraced(first.walk) };
  for (let round = 1; watchRepeats(board.grid, route, ranges); round++) {
    const found = yield* cheapestWalk(board, { from: tap, to: drain, ranges, atLeast: first.costTo }, progress(round));
    if (!found) return undefined;
    route = { par: found.walk.cost, steps: retraced(found.walk).reverse() };
  }
  return route;
}

/** A walk's tiles, from its last to its first. */
function retraced(last: Walk) {
  const steps = [];
  for (let walk: Walk | undefined = last; walk; walk = walk.before)
    steps.push({ square: walk.square, mask: walk.mask });
  return steps;
}

/** Widens the watch on each tile that is used twice, and says whether there was one. */
function watchRepeats(size: Size, { steps }: TapRoute, ranges: Uint16Array): boolean {
  const lastUse = new Map<Square, number>();
  for (const [at, { square }] of steps.entries()) {
    const loop = steps.slice(lastUse.get(square) ?? at, at);
    // Twice as far as the loop went, so that a tile with many loops round it is settled in few rounds.
    for (const step of loop) ranges[square] = Math.max(ranges[square], 2 * stepsApart(size, square, step.square));
    lastUse.set(square, at);
  }
  return lastUse.size < steps.length;
}
