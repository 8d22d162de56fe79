import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { CROSS, HORIZONTAL, type Mask, opposite, type Side, VERTICAL } from "../../pipes/side.ts";
import type { Passage } from "../flow.ts";
import { type Chart, DRAINS, serves, wayOutOf } from "./chart.ts";

/** The furthest ahead that the bot plans, in pipes. It bounds the cost of a decision on a huge board. */
export const HORIZON = 160;

/** A way that the water might go, from the passage it is filling now. It is mutable, for the search to reuse. */
export class PlannedRoute {
  readonly squares = new Int32Array(HORIZON);
  readonly exits = new Uint8Array(HORIZON);
  /** By square: the sides that the route uses, which is the piece that it needs there. */
  readonly shapes: Uint8Array;
  /** By square: the last place in the route that is on it. Stale where the shape is 0. */
  readonly places: Uint8Array;
  /** By shape: how many passages still lack their piece. */
  readonly lacking = new Uint8Array(CROSS + 1);
  length = 1;
  /** The way out by which the water leaves the route's end. */
  wayOut: number;

  constructor(
    readonly chart: Chart,
    head: Passage,
  ) {
    this.shapes = new Uint8Array(chart.open.length);
    this.places = new Uint8Array(chart.open.length);
    this.squares[0] = head.square;
    this.exits[0] = head.exit;
    this.wayOut = wayOutOf(head.square, head.exit);
  }

  get drains(): boolean {
    return this.chart.onward[this.wayOut] === DRAINS;
  }

  entryAt(place: number): Side {
    return opposite(this.exits[place - 1] as Side);
  }

  /** The sides by which the route could leave the square that it meets by going out of `from`, or DRAINS. */
  waysOn(from: Square, exit: Side): number {
    const { ahead, onward, open, turns, dealsCrosses } = this.chart;
    const wayOut = wayOutOf(from, exit);
    const square = ahead[wayOut];
    if (square === NOWHERE) return 0;
    const entry = opposite(exit);
    const used = this.shapes[square];
    if (used & entry) return 0;
    if (!open[square]) return onward[wayOut];
    if (used === 0) return turns[entry] | onward[wayOut];
    return dealsCrosses && (used === HORIZONTAL || used === VERTICAL) ? exit : 0;
  }

  /** The sides by which the route can be made one pipe longer. */
  get ways(): number {
    const last = this.length - 1;
    return this.length === HORIZON ? 0 : this.waysOn(this.squares[last], this.exits[last] as Side) & ~DRAINS;
  }

  push(exit: number): void {
    const square = this.chart.ahead[this.wayOut];
    const shape = this.entryAt(this.length) | exit;
    if (this.chart.onward[this.wayOut] !== exit) this.lacking[shape]++;
    this.shapes[square] |= shape;
    this.places[square] = this.length;
    this.squares[this.length] = square;
    this.exits[this.length++] = exit;
    this.wayOut = wayOutOf(square, exit);
  }

  cut(length: number): void {
    while (this.length > length) {
      const last = --this.length;
      const shape = this.entryAt(last) | this.exits[last];
      this.wayOut = wayOutOf(this.squares[last - 1], this.exits[last - 1]);
      if (this.chart.onward[this.wayOut] !== this.exits[last]) this.lacking[shape]--;
      this.shapes[this.squares[last]] &= ~shape;
    }
  }

  /** Becomes the first `length` passages of another route from the same head. */
  copy(other: PlannedRoute, length = other.length): void {
    let shared = 1;
    const most = Math.min(length, this.length);
    while (shared < most && this.exits[shared] === other.exits[shared]) shared++;
    this.cut(shared);
    while (this.length < length) this.push(other.exits[this.length]);
  }

  /** Takes up an earlier plan from where the water has got to, for as long as it is still possible. */
  resume(plan: readonly Passage[]): void {
    const meets = ({ square, entry }: Passage) =>
      square === this.chart.ahead[this.wayOut] && entry === this.entryAt(this.length);
    for (const passage of plan) if (meets(passage) && this.ways & passage.exit) this.push(passage.exit);
  }

  /** Whether the route needs a piece on a square that does not hold it yet. */
  isGap(square: Square): boolean {
    return this.shapes[square] !== 0 && !serves(this.chart.held[square], this.shapes[square]);
  }

  /** The earliest gap that a piece would fill. */
  gapFor(piece: Mask): Square | undefined {
    for (let place = 1; place < this.length; place++) {
      const square = this.squares[place];
      if (serves(piece, this.shapes[square]) && this.isGap(square)) return square;
    }
    return undefined;
  }

  /** The squares that still lack their piece, in the order that the water will meet them. */
  gaps(): Square[] {
    return [...new Set(this.squares.subarray(1, this.length))].filter((square) => this.isGap(square));
  }

  /** Everything after the head. */
  passages(): Passage[] {
    return Array.from({ length: this.length - 1 }, (_, before) => ({
      square: this.squares[before + 1],
      entry: this.entryAt(before + 1),
      exit: this.exits[before + 1] as Side,
    }));
  }
}
