// The line that a new puzzle is made from.
import { area, type Grid, NOWHERE, neighbour, reachFrom, type Size, type Square } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { CROSS, HORIZONTAL, type Mask, opposite, SIDES, type Side, VERTICAL } from "../../pipes/side.ts";
import { type Passage, sidesWetBy } from "../flow.ts";
import { type Tunnels, tunnelledGrid, tunnelMouths } from "../tunnels.ts";

/** What a line is to be like. */
export interface LinePlan {
  /** The share of the board that it covers. */
  readonly cover: number;
  /** How keen it is to go straight on, to turn left and to turn right, in proportion. */
  readonly leaning: readonly [number, number, number];
  /** The most times that it may cross itself. */
  readonly crosses: number;
  readonly tunnels: Tunnels;
}

/** A line from a source to a drain. Its last passage is the drain's, where only the entry matters. */
export interface AnswerLine {
  readonly grid: Grid;
  readonly line: readonly Passage[];
}

/** How much keener a line is to cross itself or take a tunnel when it can, since the chance seldom comes. */
const RARITY = 6;
/** How many steps a line may take, for each square that it should cover, before it is given up. */
const PATIENCE = 4;

/** A line that wanders at random, or undefined if it shut itself in. */
export function drawAnswer(size: Size, plan: LinePlan, random: Random): AnswerLine | undefined {
  const grid = tunnelledGrid(size, plan.tunnels);
  const length = Math.round(plan.cover * area(size));
  const masks = new Uint8Array(area(size));
  const line: Passage[] = [];
  let steps = PATIENCE * length;
  const mayCross = () => masks.filter((mask) => mask === CROSS).length < plan.crosses;
  const isCramped = (from: Square) => {
    const wanted = length - line.length;
    return reachFrom(grid, from, (square) => masks[square] === 0, wanted).size < wanted;
  };

  const keenness = (square: Square, entry: Side | undefined, exit: Side): number => {
    const next = neighbour(grid, square, exit);
    if (next === NOWHERE || exit === entry || (masks[square] && exit !== opposite(entry as Side))) return 0;
    const crosses = masks[next] === across(exit) && mayCross();
    if (masks[next] && !crosses) return 0;
    const bend = entry ? (SIDES.indexOf(exit) - SIDES.indexOf(entry) + 4) % 4 : 2;
    return plan.leaning[[0, 1, 0, 2][bend]] * (crosses || tunnelMouths(grid, square) & exit ? RARITY : 1);
  };

  const goOn = (square: Square, entry?: Side): boolean => {
    if (entry && line.length + 1 >= length && !masks[square]) {
      line.push({ square, entry, exit: entry });
      return true;
    }
    if (steps-- <= 0 || (!masks[square] && !mayCross() && isCramped(square))) return false;
    const weights = SIDES.map((exit) => keenness(square, entry, exit));
    while (weights.some(Boolean)) {
      const chosen = random.weighted(weights);
      const passage = { square, entry, exit: SIDES[chosen] };
      line.push(passage);
      masks[square] ^= sidesWetBy(passage);
      if (goOn(neighbour(grid, square, passage.exit), opposite(passage.exit))) return true;
      masks[square] ^= sidesWetBy(passage);
      line.pop();
      weights[chosen] = 0;
    }
    return false;
  };

  return goOn(random.below(area(size))) ? { grid, line } : undefined;
}

/** The straight that a line leaving by a side could cross. */
function across(side: Side): Mask {
  return side & HORIZONTAL ? VERTICAL : HORIZONTAL;
}
