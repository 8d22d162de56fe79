import { NOWHERE, neighbour, type Square, stepsApart } from "../../pipes/grid.ts";
import { CROSS, type Mask, opposite, SIDES, type Side, TURNS, turn } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { TapBoard } from "../board.ts";

/** One side of one tile. */
export interface Mouth {
  readonly square: Square;
  readonly side: Side;
}

/** A way over the board, known by its last tile and the side it leaves by. Unlike a route, it may use a tile twice. */
export interface Walk extends Mouth {
  /** How the last tile must lie. */
  readonly mask: Mask;
  /** Quarter turns, all told. */
  readonly cost: number;
  /** The watched tiles that it has used and has stayed in range of, and so may not enter. */
  readonly used: readonly Square[];
  readonly before?: Walk;
}

interface Search {
  readonly from: Mouth;
  readonly to: Mouth;
  /** For each tile, how far a walk must go before it may use that tile again. Zero for a tile that is not watched. */
  readonly ranges: Readonly<Uint16Array>;
  /** At least how much it costs to finish after going in by a mouth. */
  readonly atLeast: (square: Square, entry: Side) => number;
}

interface Found {
  readonly walk: Walk;
  /** At least how much it costs from the start and out by a mouth. It holds only of a search that was not steered. */
  readonly costTo: (square: Square, exit: Side) => number;
}

/** For each tile and each set of sides, the shortest turn that opens them all, if any does. */
const QUARTERS = Array.from({ length: CROSS + 1 }, (_, mask) =>
  Array.from({ length: CROSS + 1 }, (_, ends) => TURNS.find((by) => (turn(mask, by) & ends) === ends)),
);

/** Counted in walks taken up and rivals that they are compared with, and more for a walk with much to compare. */
const EFFORT_PER_PAUSE = 1000;

/** A* search. Costs are small whole numbers, so a list of walks for each takes the place of a heap. */
export function* cheapestWalk({ grid, tiles }: TapBoard, search: Search, progress: number): Work<Found | undefined> {
  const { from, to, ranges, atLeast } = search;
  const byPromise: Walk[][] = [];
  const settled = Array<Walk[] | undefined>(tiles.length * SIDES.length);
  const placeOf = (square: Square, side: Side) => square * SIDES.length + SIDES.indexOf(side);

  const enter = (square: Square, entry: Side, before?: Walk) => {
    const used = before?.used.filter((tile) => stepsApart(grid, tile, square) <= ranges[tile]) ?? [];
    if (used.includes(square)) return;
    if (ranges[square]) used.push(square);
    for (const side of SIDES) {
      const quarters = QUARTERS[tiles[square]][entry | side];
      if (side === entry || quarters === undefined) continue;
      const next = neighbour(grid, square, side);
      if (next === NOWHERE && !(square === to.square && side === to.side)) continue;
      const cost = (before?.cost ?? 0) + Math.abs(quarters);
      const promise = cost + (next === NOWHERE ? 0 : atLeast(next, opposite(side)));
      while (byPromise.length <= promise) byPromise.push([]);
      byPromise[promise].push({ square, side, mask: turn(tiles[square], quarters), cost, used, before });
    }
  };

  enter(from.square, from.side);
  let effort = 0;
  for (const walks of byPromise) {
    for (const walk of walks) {
      const { square, side, used } = walk;
      const place = placeOf(square, side);
      settled[place] ??= [];
      effort += (1 + settled[place].length) * (1 + (used.length >> 2));
      for (; effort > 0; effort -= EFFORT_PER_PAUSE) yield progress;
      // An earlier walk to the same place cost no more, so this one matters only if it is freer.
      if (settled[place].some((rival) => rival.used.every((tile) => used.includes(tile)))) continue;
      settled[place].push(walk);
      const next = neighbour(grid, square, side);
      if (next === NOWHERE) return { walk, costTo: (tile, exit) => (settled[placeOf(tile, exit)]?.[0] ?? walk).cost };
      enter(next, opposite(side), walk);
    }
    // Most of them led nowhere, and a long search cannot afford to keep them.
    walks.length = 0;
  }
  return undefined;
}
