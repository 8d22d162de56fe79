import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { CROSS, EAST, limbCount, type Mask, SOUTH } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { type Fault, Groups } from "./groups.ts";
import { firstSide, type Links, linked } from "./links.ts";
import { AGREED, ANY, FITTING, firstOf, HEARD, isSettled, only, shut, TURNS, type Ways } from "./ways.ts";

/**
 * A solver's pencil marks: the ways that each tile might still lie. Every change goes on a trail, which is at once
 * the list of work to follow up, the way back from a supposition, and the record that hints are read from.
 */
export class Notes {
  readonly ways: Uint16Array;
  readonly groups: Groups;
  /** What the notes have run into, if they cannot be those of a solution. */
  clash: Fault | "leak" | undefined = undefined;
  /** Whether to look out for loops and islands. */
  wary = false;

  /** The trail: each change's tile, with its ways before and after. */
  readonly squares: Int32Array;
  readonly before: Uint16Array;
  readonly after: Uint16Array;
  changes = 0;
  /** How many changes have been followed up in each way. */
  private told = 0;
  private joined = 0;
  private weighed = 0;

  constructor(readonly links: Links) {
    this.ways = new Uint16Array(links.length / 4);
    this.groups = new Groups(links);
    // No tile has more than four ways to lose.
    this.squares = new Int32Array(links.length + 1);
    this.before = new Uint16Array(links.length + 1);
    this.after = new Uint16Array(links.length + 1);
  }

  /** Starts afresh, with what can be seen at a glance: no limb leads nowhere, and no stub joins a stub. */
  start(tiles: Tiles): this {
    this.groups.start(tiles);
    this.changes = this.told = this.joined = this.weighed = 0;
    this.clash = undefined;
    this.wary = false;
    const barring = this.groups.count === 2 ? BARRING_IN_A_PAIR : BARRING;
    for (let square = 0; square < tiles.length; square++) this.glance(tiles, square, barring);
    return this;
  }

  private glance(tiles: Tiles, square: Square, barring: Uint8Array): void {
    const tile = tiles[square];
    let barred = 0;
    for (let way = 0; way < 4; way++) {
      const next = this.links[square * 4 + way];
      barred |= barring[tile * 16 + (next === NOWHERE ? 0 : tiles[next])] << way;
    }
    // A cross is settled from the first, but that has to be a change for its neighbours to hear of it.
    this.ways[square] = tile === CROSS ? ANY : TURNS[tile];
    this.keep(square, TURNS[tile] & FITTING[shut(barred)]);
  }

  /** Rules out all of a tile's ways but these. */
  keep(square: Square, kept: Ways): void {
    const { changes } = this;
    const before = this.ways[square];
    const after = before & kept;
    // Whether anything changes is a toss-up, so writing regardless is much faster than asking first.
    this.ways[square] = after;
    this.squares[changes] = square;
    this.before[changes] = before;
    this.after[changes] = after;
    this.changes = changes + Number(after !== before);
    if (after === 0) this.clash = "leak";
  }

  /** Follows up at most so many changes, by the easiest rule that has any left. Returns whether there may be more. */
  follow(steps: number): boolean {
    for (let left = steps; left > 0 && !this.clash; left--) {
      if (this.told < this.changes) this.tell(this.told++);
      else if (!this.wary) return false;
      else if (this.joined < this.changes) this.join(this.joined++);
      else if (this.weighed < this.changes) this.weigh(this.squares[this.weighed++]);
      else return false;
    }
    return !this.clash;
  }

  /** Each neighbour must fit the side that it shares with the tile. */
  private tell(change: number): void {
    const square = this.squares[change];
    const agreed = AGREED[this.after[change]];
    for (let way = 0; way < 4; way++) {
      const next = this.links[square * 4 + way];
      if (next !== NOWHERE) this.keep(next, HEARD[agreed * 4 + way]);
    }
  }

  private join(change: number): void {
    const square = this.squares[change];
    for (let sides = this.joinsOf(change); sides; sides &= sides - 1) {
      const fault = this.groups.join(square, linked(this.links, square, firstSide(sides)));
      if (fault) this.clash = fault;
    }
  }

  /** The limbs that a change made certain. The tiles at both ends of a join come to know of it, so two sides do. */
  private joinsOf(change: number): Mask {
    return AGREED[this.after[change]] & ~AGREED[this.before[change]] & (EAST | SOUTH);
  }

  /** Rules out a tile's ways that would close a loop or cut off an island. All must have been told and joined. */
  weigh(square: Square): void {
    const ways = this.ways[square];
    if (isSettled(ways)) return;
    let kept = ways;
    for (let left = ways; left; left ^= only(firstOf(left))) {
      if (this.groups.faultOf(square, firstOf(left) & ~AGREED[ways])) kept ^= only(firstOf(left));
    }
    this.keep(square, kept);
  }

  /** Takes back all but the first so many changes. */
  rewind(changes: number): void {
    while (this.changes > changes) {
      const change = --this.changes;
      this.ways[this.squares[change]] = this.before[change];
      if (change < this.joined) for (let left = limbCount(this.joinsOf(change)); left > 0; left--) this.groups.part();
    }
    this.told = Math.min(this.told, changes);
    this.joined = Math.min(this.joined, changes);
    this.weighed = Math.min(this.weighed, changes);
    this.clash = undefined;
  }
}

const BARRING = Uint8Array.from(
  { length: 256 },
  (_, at) => +((at & 15) === 0 || (limbCount(at & 15) === 1 && limbCount(at >> 4) === 1)),
);
const BARRING_IN_A_PAIR = Uint8Array.from({ length: 256 }, (_, at) => +((at & 15) === 0));
