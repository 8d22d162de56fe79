// Reasoning about the whole board at once: whether the loose ends can still be joined with just what the tray has.
import type { Square } from "../../pipes/grid.ts";
import { CROSS, edgeOf, firstSide, type Mask, SIDES, type Side, shapeOf } from "../../pipes/side.ts";
import { exitOf } from "../flow.ts";
import { PIPES } from "../piece.ts";
import {
  EVERY_SHAPE,
  masksIn,
  type Opening,
  openingAt,
  type Shapes,
  type Strand,
  shapesOf,
  TWO_ENDED,
  type Workboard,
} from "./workboard.ts";

/** Why a board cannot be finished. */
export type Shortfall =
  /** No line leads from the loose end at `square` to one that it may join, or none without the shapes `lacking`. */
  | { readonly rule: "stranded"; readonly square: Square; readonly lacking: readonly Mask[] }
  /** Joining the loose ends at `squares` takes at least `need` pieces of some `shapes`, and the tray has fewer. */
  | {
      readonly rule: "short";
      readonly shapes: readonly Mask[];
      readonly need: number;
      readonly have: number;
      /** Whether `have` counts any crosses, which are two pipes each. */
      readonly crosses: boolean;
      readonly squares: readonly Square[];
    }
  /** The tray has more of some `shapes` than there are `squares` that could take one. */
  | {
      readonly rule: "spare";
      readonly shapes: readonly Mask[];
      readonly have: number;
      readonly squares: readonly Square[];
    };

/** A pipe that points into an empty square. */
interface LooseEnd {
  readonly at: Opening;
  readonly run: Strand;
}

/** How much counting a survey may do. */
export interface Patience {
  /** The most steps that a loose end is followed for, along all its ways together, to see that it leads nowhere. */
  readonly steps: number;
  /** The most loose ends whose needs are added up. */
  readonly ends: number;
  /** The most pieces of one shape that homes are sought for, and the most of all shapes together. */
  readonly alike: number;
  readonly pieces: number;
}

/** As much as a player can do at a glance. A puzzle that needed more would feel like trial and error. */
export const AT_A_GLANCE: Patience = { steps: 7, ends: 4, alike: 2, pieces: 6 };

const ELBOWS = PIPES.filter((mask) => shapeOf(mask) === "elbow");

/** What is counted, in the order that a player would think of it: pieces, elbows, and then each shape. */
const COUNTED: readonly Shapes[] = [EVERY_SHAPE, shapesOf(ELBOWS), ...masksIn(TWO_ENDED).map((mask) => 1 << mask)];

/** The shapes that are open on each side. */
const OPEN_ON = SIDES.map((side) => shapesOf(PIPES.filter((mask) => mask & side)));

/** The flow's rule as a table: the place of the side that a line leaves a shape by, at its mask times four plus its entry's. */
const EXITS = Int8Array.from({ length: 64 }, (_, at) => edgeOf(exitOf(at >> 2, SIDES[at & 3])));

const UNREACHED = 1 << 20;

export class Survey {
  /** The least that a line costs to reach each opening, after `spread`. */
  private readonly cost: Int32Array;
  /** The openings that it reached are the first so many of these. */
  private readonly queue: Opening[] = [];
  private queued = 0;
  /** The loose end at each opening that has one, after `looseEnds`. */
  private readonly endAt: LooseEnd[];

  constructor(
    private readonly workboard: Workboard,
    private readonly patience: Patience,
  ) {
    this.cost = new Int32Array(workboard.facing.length).fill(UNREACHED);
    this.endAt = Array(workboard.facing.length);
  }

  /** The plainest reason to be seen why the board cannot be finished, if there is one. */
  shortfall(): Shortfall | undefined {
    const ends = this.looseEnds();
    return this.stranded(ends) ?? this.short(ends) ?? this.spare(ends);
  }

  /** A shape that has only as many places to go as the tray has of it, and those places. */
  lastHomes(): { mask: Mask; homes: Square[] } | undefined {
    const homesOf = this.homes(this.looseEnds());
    const scarce = this.scarce().map((mask) => ({ mask, homes: homesOf(1 << mask) }));
    return scarce.find(({ mask, homes }) => homes.length === this.workboard.stock[mask]);
  }

  private scarce(): Mask[] {
    const { inStock, stock } = this.workboard;
    return masksIn(inStock).filter((mask) => stock[mask] <= this.patience.alike);
  }

  /** The empty squares where each shape would fit, with a line from a loose end able to reach each of its sides. */
  private homes(ends: readonly LooseEnd[]): (shapes: Shapes) => Square[] {
    const { workboard, cost } = this;
    this.spread(ends, workboard.inStock, 0);
    return (shapes) => {
      const squares: Square[] = [];
      for (let square = 0; square < workboard.empty.length; square++) {
        let takes = workboard.empty[square] ? workboard.fitting(square) & workboard.inStock & shapes : 0;
        for (let edge = 0; takes && edge < 4; edge++)
          if (cost[square * 4 + edge] === UNREACHED) takes &= ~OPEN_ON[edge];
        if (takes) squares.push(square);
      }
      return squares;
    };
  }

  private looseEnds(): LooseEnd[] {
    const { workboard } = this;
    const ends: LooseEnd[] = [];
    for (let square = 0; square < workboard.empty.length; square++) {
      for (let sides = workboard.empty[square] ? workboard.offered[square] : 0; sides; sides &= sides - 1) {
        const side = firstSide(sides) as Side;
        const at = openingAt(square, side);
        this.endAt[at] = { at, run: workboard.follow(square, side) };
        ends.push(this.endAt[at]);
      }
    }
    return ends;
  }

  /** Not if that would make a loop, send water two ways, or finish the line with some pipe left out. */
  private mayJoin(one: LooseEnd, other: LooseEnd, count: number): boolean {
    const [a, b] = [one.run, other.run];
    if (one === other || a.end === other.at || (a.onward && b.onward) || (a.backward && b.backward)) return false;
    return typeof a.end === "number" || typeof b.end === "number" || count === 2 || this.workboard.drains > 1;
  }

  private stranded(ends: readonly LooseEnd[]): Shortfall | undefined {
    const { workboard } = this;
    for (const end of ends) {
      const square = end.at >> 2;
      if (!(workboard.needed[square] & SIDES[end.at & 3])) continue;
      const isPartner = (at: Opening) => this.mayJoin(end, this.endAt[at], ends.length);
      const leadsOn = (shapes: Shapes) => this.spread([end], shapes, 0, isPartner, this.patience.steps);
      if (leadsOn(workboard.inStock)) continue;
      return { rule: "stranded", square, lacking: leadsOn(workboard.inStock | TWO_ENDED) ? this.missed(leadsOn) : [] };
    }
    return undefined;
  }

  /** The shapes whose want strands an end. Those that would be no help to it go unmentioned. */
  private missed(leadsOn: (shapes: Shapes) => boolean): Mask[] {
    let granted = this.workboard.inStock;
    for (const mask of masksIn(TWO_ENDED & ~granted)) if (!leadsOn(granted | (1 << mask))) granted |= 1 << mask;
    return masksIn(TWO_ENDED & ~granted);
  }

  private short(ends: readonly LooseEnd[]): Shortfall | undefined {
    const { workboard } = this;
    if (ends.length > this.patience.ends || workboard.drains > 1) return undefined;
    for (const counted of COUNTED) {
      if (!(counted & workboard.inStock)) continue;
      const shapes = masksIn(counted);
      const crosses = shapes.includes(CROSS) ? workboard.stock[CROSS] : 0;
      const have = shapes.reduce((sum, mask) => sum + workboard.stock[mask], crosses);
      const need = this.cheapestJoining(ends, counted, ends.length);
      if (need > have && need < UNREACHED) {
        return { rule: "short", shapes, need, have, crosses: crosses > 0, squares: ends.map(({ at }) => at >> 2) };
      }
    }
    return undefined;
  }

  /** The fewest pieces of the `counted` shapes that join the ends in pairs, if the lines never get in each other's way. */
  private cheapestJoining([first, ...rest]: readonly LooseEnd[], counted: Shapes, count: number): number {
    if (!first) return 0;
    const costs = rest.map(() => UNREACHED);
    this.spread([first], this.workboard.inStock, counted, (at, cost) => {
      const index = rest.findIndex((other) => other.at === at && this.mayJoin(first, other, count));
      if (index >= 0) costs[index] = Math.min(costs[index], cost);
      return false;
    });
    const totals = costs.map((cost, index) =>
      cost < UNREACHED ? cost + this.cheapestJoining(rest.toSpliced(index, 1), counted, count) : UNREACHED,
    );
    return Math.min(UNREACHED, ...totals);
  }

  private spare(ends: readonly LooseEnd[]): Shortfall | undefined {
    const { workboard } = this;
    const scarce = this.scarce();
    if (scarce.length === 0 && workboard.left > this.patience.pieces) return undefined;
    const homesOf = this.homes(ends);
    for (const mask of scarce) {
      const squares = homesOf(1 << mask);
      if (squares.length < workboard.stock[mask])
        return { rule: "spare", shapes: [mask], have: workboard.stock[mask], squares };
    }
    if (workboard.left > this.patience.pieces) return undefined;
    const squares = homesOf(EVERY_SHAPE);
    return squares.length < workboard.left
      ? { rule: "spare", shapes: PIPES, have: workboard.left, squares }
      : undefined;
  }

  /**
   * Spreads lines of some `shapes` from loose ends over the empty squares, at a cost of one for each `counted` piece.
   * `arrive` hears of each line that meets a pipe. Returns true if that says to stop, or if it passes `most` steps.
   */
  private spread(
    from: readonly LooseEnd[],
    shapes: Shapes,
    counted: Shapes,
    arrive?: (at: Opening, cost: number) => boolean,
    most = Number.POSITIVE_INFINITY,
  ): boolean {
    const { workboard, cost, queue } = this;
    // Most spreads are short, so only what the last one reached is wiped.
    while (this.queued > 0) cost[queue[--this.queued]] = UNREACHED;
    for (const { at } of from) {
      queue[this.queued++] = at;
      cost[at] = 0;
    }
    for (let index = 0; index < this.queued; index++) {
      const at = queue[index];
      const square = at >> 2;
      const fitting = workboard.fitting(square) & shapes;
      for (let ways = fitting & OPEN_ON[at & 3]; ways; ways &= ways - 1) {
        const shape = ways & -ways;
        const exit = EXITS[edgeOf(shape) * 4 + (at & 3)];
        const sum = cost[at] + (counted & shape ? 1 : 0);
        const next = workboard.facing[square * 4 + exit];
        const onward = next * 4 + (exit ^ 2);
        if (!workboard.empty[next]) {
          if (arrive?.(square * 4 + exit, sum)) return true;
        } else if (sum < cost[onward]) {
          cost[onward] = sum;
          queue[this.queued++] = onward;
          if (this.queued > most) return true;
        }
      }
    }
    return false;
  }
}
