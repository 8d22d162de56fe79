import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { HORIZONTAL, opposite, type Side, VERTICAL } from "../../pipes/side.ts";
import type { Passage } from "../flow.ts";
import { type Chart, DRAINS, portOf } from "./chart.ts";

/** The furthest ahead that the bot plans, in pipes. It bounds the cost of a decision on a huge board. */
export const HORIZON = 160;

/** A way that the water might go, from the passage it is filling now. It is mutable, for the search to reuse. */
export class Route {
  readonly squares = new Int32Array(HORIZON);
  readonly exits = new Uint8Array(HORIZON);
  /** By square: the sides that the route uses, which is the piece that it needs there. */
  readonly shapes: Uint8Array;
  /** By square: the last place in the route that is on it. Stale where the shape is 0. */
  readonly places: Uint8Array;
  length = 1;

  constructor(
    readonly chart: Chart,
    head: Passage,
  ) {
    this.shapes = new Uint8Array(chart.open.length);
    this.places = new Uint8Array(chart.open.length);
    this.squares[0] = head.square;
    this.exits[0] = head.exit;
  }

  /** The port by which the water leaves the route's end. */
  get port(): number {
    return portOf(this.squares[this.length - 1], this.exits[this.length - 1]);
  }

  get drains(): boolean {
    return this.chart.onward[this.port] === DRAINS;
  }

  entryAt(place: number): Side {
    return opposite(this.exits[place - 1] as Side);
  }

  /** The sides by which the route could leave the square that it meets by going out of `from`. */
  waysOn(from: Square, exit: Side): number {
    const { ahead, onward, open } = this.chart;
    const port = portOf(from, exit);
    const square = ahead[port];
    if (square === NOWHERE) return 0;
    const entry = opposite(exit);
    const used = this.shapes[square];
    if (used & entry) return 0;
    if (!open[square]) return onward[port];
    if (used === 0) return 15 & ~entry;
    return used === HORIZONTAL || used === VERTICAL ? exit : 0;
  }

  /** The sides by which the route can be made one pipe longer. */
  get ways(): number {
    const last = this.length - 1;
    return this.length === HORIZON ? 0 : this.waysOn(this.squares[last], this.exits[last] as Side) & ~DRAINS;
  }

  push(exit: number): void {
    const square = this.chart.ahead[this.port];
    this.shapes[square] |= this.entryAt(this.length) | exit;
    this.places[square] = this.length;
    this.squares[this.length] = square;
    this.exits[this.length++] = exit;
  }

  cut(length: number): void {
    while (this.length > length) {
      const last = --this.length;
      this.shapes[this.squares[last]] &= ~(this.entryAt(last) | this.exits[last]);
    }
  }

  /** Becomes the first `length` passages of another route from the same head. */
  copy(other: Route, length = other.length): void {
    let shared = 1;
    const most = Math.min(length, this.length);
    while (shared < most && this.exits[shared] === other.exits[shared]) shared++;
    this.cut(shared);
    while (this.length < length) this.push(other.exits[this.length]);
  }

  /** Takes up an earlier plan from where the water has got to, for as long as it is still possible. */
  resume(plan: readonly Passage[]): void {
    const meets = ({ square, entry }: Passage) =>
      square === this.chart.ahead[this.port] && entry === this.entryAt(this.length);
    for (const passage of plan) if (meets(passage) && this.ways & passage.exit) this.push(passage.exit);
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
