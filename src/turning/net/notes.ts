import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { CROSS, limbCount, type Mask, opposite } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { Groups } from "./groups.ts";
import { firstSide, type Links, linked } from "./links.ts";
import { AGREED, type Facts, FITTING, firstOf, isSettled, only, shut, TURNS, type Ways } from "./ways.ts";

/** Told of a tile's ways just before they are ruled out for good. */
export type Witness = (notes: Notes, square: Square, lost: Ways) => void;

/** A solver's pencil marks: the ways that each tile might still lie, and what follows from them. */
export class Notes {
  readonly ways: Uint16Array;
  /** What each tile and its neighbours have told each other of the sides between them. */
  readonly facts: Uint8Array;
  readonly groups: Groups;
  /** How many tiles have more than one way left. */
  unsettled = 0;
  /** What the notes have run into, if they cannot be those of a solution. */
  clash: "leak" | "loop" | "island" | undefined = undefined;
  /** Whether to look out for loops and islands before they are made. */
  wary = false;

  /** Tiles that may have something new to tell their neighbours. */
  private readonly tellers: Square[] = [];
  /** Tiles to weigh for loops and islands, once there is nothing easier to do. */
  private readonly doubts: Square[] = [];
  /** How things stood before each supposition, and how each tile stood before each change since the first. */
  private readonly marks: { changes: number; joins: number; unsettled: number }[] = [];
  private readonly changes: number[] = [];
  /** Two stubs may join if they are all there is. */
  private readonly isPair: boolean;

  constructor(
    readonly links: Links,
    readonly tiles: Tiles,
    private readonly witness?: Witness,
  ) {
    this.ways = new Uint16Array(tiles.length);
    this.facts = new Uint8Array(tiles.length);
    this.groups = new Groups(links, tiles);
    this.isPair = this.groups.count === 2;
    for (let square = 0; square < tiles.length; square++) this.begin(square);
  }

  /** Notes what can be seen of a tile at a glance. */
  private begin(square: Square): void {
    const { tiles, links, facts } = this;
    let shunned = 0;
    for (let sides = CROSS; sides; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = linked(links, square, side);
      if (next === NOWHERE || !tiles[next]) facts[square] |= shut(side);
      else if (this.areDeadEnds(square, next)) shunned |= side;
    }
    this.ways[square] = TURNS[tiles[square]];
    if (isSettled(this.ways[square])) this.tellers.push(square);
    else this.unsettled++;
    this.keep(square, FITTING[facts[square] | shut(shunned)]);
  }

  /** Whether two tiles are stubs that must not join. */
  areDeadEnds(square: Square, next: Square): boolean {
    return limbCount(this.tiles[square]) === 1 && limbCount(this.tiles[next]) === 1 && !this.isPair;
  }

  /** Rules out all of a tile's ways but these. */
  keep(square: Square, kept: Ways): void {
    const before = this.ways[square];
    const after = before & kept;
    if (after === before) return;
    if (this.marks.length > 0) this.remember(square);
    else this.witness?.(this, square, before ^ after);
    this.ways[square] = after;
    if (!after) this.clash ??= "leak";
    if (isSettled(after)) this.unsettled--;
    this.tellers.push(square);
  }

  doubt(square: Square): void {
    if (!isSettled(this.ways[square])) this.doubts.push(square);
  }

  /** Follows up what has changed, for at most so many steps. Returns whether there may be more to follow up. */
  follow(steps: number): boolean {
    const { tellers, doubts } = this;
    for (let left = steps; left > 0 && !this.clash; left--) {
      if (tellers.length > 0) this.tell(tellers.pop() as Square);
      else if (doubts.length > 0) this.weigh(doubts.pop() as Square);
      else return false;
    }
    return !this.clash;
  }

  private tell(square: Square): void {
    const { facts } = this;
    const forGood = this.marks.length === 0;
    const news = AGREED[this.ways[square]] & ~facts[square];
    for (let sides = (news | (news >> 4)) & CROSS; sides; sides &= sides - 1) {
      const side = firstSide(sides);
      // On a wrapping board one square across, a tile is its own neighbour and may just have told itself.
      if (facts[square] & (side | shut(side))) continue;
      const next = linked(this.links, square, side);
      const open = news & side;
      const heard = open ? opposite(side) : shut(opposite(side));
      if (!forGood) {
        this.remember(square);
        this.remember(next);
      }
      facts[square] |= open || shut(side);
      facts[next] |= heard;
      if (open) this.clash ??= this.groups.join(square, next, forGood);
      this.keep(next, FITTING[heard]);
      if (this.wary) this.doubt(next);
    }
  }

  /** Rules out a tile's ways that would close a loop or cut off an island. There must be nothing left to tell. */
  weigh(square: Square): void {
    let kept = this.ways[square];
    if (isSettled(kept)) return;
    for (let left = kept; left; left ^= only(firstOf(left))) {
      const mask = firstOf(left);
      if (this.groups.faultOf(square, mask & ~this.facts[square])) kept ^= only(mask);
    }
    this.keep(square, kept);
  }

  /** Supposes that a tile lies one way, until `retract`. There must be nothing left to follow up. */
  suppose(square: Square, mask: Mask): void {
    this.marks.push({ changes: this.changes.length, joins: this.groups.mark, unsettled: this.unsettled });
    this.keep(square, only(mask));
  }

  /** Takes back the last supposition, and all that followed from it. */
  retract(): void {
    const { changes } = this;
    const mark = this.marks.pop() as (typeof this.marks)[number];
    while (changes.length > mark.changes) {
      const square = changes.pop() as Square;
      this.facts[square] = changes.pop() as Facts;
      this.ways[square] = changes.pop() as Ways;
    }
    this.groups.rewind(mark.joins);
    this.unsettled = mark.unsettled;
    this.clash = undefined;
    this.tellers.length = 0;
    this.doubts.length = 0;
  }

  private remember(square: Square): void {
    this.changes.push(this.ways[square], this.facts[square], square);
  }
}
