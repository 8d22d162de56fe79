import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { CROSS, limbCount, type Mask, opposite, type Side } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { Groups } from "./groups.ts";
import { loopsImplied } from "./limbs.ts";
import { firstSide, type Links, linked } from "./links.ts";
import { AGREED, FITTING, firstOf, isSettled, only, shut, TURNS, type Ways } from "./ways.ts";

/** Told of ways just before they are ruled out for good. */
export type Witness = (notes: Notes, square: Square, lost: Ways) => void;

interface Mark {
  readonly changes: number;
  readonly joins: number;
  readonly unsettled: number;
}

/** A solver's pencil marks: the ways that each tile might still lie, and what follows from them. */
export class Notes {
  readonly ways: Uint16Array;
  /** What each tile and its neighbours have told each other. */
  readonly facts: Uint8Array;
  readonly groups: Groups;
  readonly isTree: boolean;
  /** How many tiles have more than one way left. */
  unsettled = 0;
  /** Whether the notes contradict themselves. */
  broken = false;
  /** Whether to look for loops and islands before they are made. */
  wary = false;

  /** Tiles that may have something new to tell their neighbours. */
  private readonly tellers: Square[] = [];
  /** Tiles to look at for loops and islands, once there is nothing easier to do. */
  private readonly doubts: Square[] = [];
  private readonly marks: Mark[] = [];
  private readonly changes: number[] = [];
  private readonly joins: number[] = [];

  constructor(
    readonly links: Links,
    readonly tiles: Tiles,
    private readonly witness?: Witness,
  ) {
    this.ways = new Uint16Array(tiles.length);
    this.facts = new Uint8Array(tiles.length);
    this.groups = new Groups(tiles);
    this.isTree = loopsImplied(tiles) === 0;
    for (let square = 0; square < tiles.length; square++) this.begin(square);
  }

  private begin(square: Square): void {
    const { tiles, links } = this;
    const shuns = limbCount(tiles[square]) === 1 && this.groups.count > 2;
    let barred = 0;
    for (let sides = CROSS; sides; sides &= sides - 1) {
      const next = linked(links, square, firstSide(sides));
      if (next === NOWHERE || !tiles[next] || (shuns && limbCount(tiles[next]) === 1)) barred |= firstSide(sides);
    }
    this.ways[square] = TURNS[tiles[square]];
    this.facts[square] = shut(tiles[square] ? barred : CROSS);
    if (isSettled(this.ways[square])) this.tellers.push(square);
    else this.unsettled++;
    this.keep(square, FITTING[shut(barred)]);
  }

  /** Rules out all of a tile's ways but these. */
  keep(square: Square, kept: Ways): void {
    const before = this.ways[square];
    const after = before & kept;
    if (after === before) return;
    if (this.marks.length > 0) this.remember(square);
    else this.witness?.(this, square, before ^ after);
    this.ways[square] = after;
    if (!after) this.broken = true;
    if (isSettled(after)) this.unsettled--;
    this.tellers.push(square);
  }

  doubt(square: Square): void {
    if (!isSettled(this.ways[square])) this.doubts.push(square);
  }

  /** Follows up what has changed, for at most so many steps. Returns whether there is more to follow up. */
  follow(steps: number): boolean {
    const { tellers, doubts } = this;
    for (let left = steps; left > 0 && !this.broken; left--) {
      if (tellers.length > 0) this.tell(tellers.pop() as Square);
      else if (doubts.length > 0) this.weigh(doubts.pop() as Square);
      else return false;
    }
    return !this.broken;
  }

  private tell(square: Square): void {
    const agreed = AGREED[this.ways[square]];
    const news = agreed & ~this.facts[square];
    for (let sides = (news | (news >> 4)) & CROSS; sides; sides &= sides - 1) {
      const side = firstSide(sides);
      // On a wrapping board one square across, a tile is its own neighbour and may just have told itself.
      if (this.facts[square] & (side | shut(side))) continue;
      const next = linked(this.links, square, side);
      const open = agreed & side;
      const heard = open ? opposite(side) : shut(opposite(side));
      if (this.marks.length > 0) {
        this.remember(square);
        this.remember(next);
      }
      this.facts[square] |= open || shut(side);
      this.facts[next] |= heard;
      if (open) this.join(square, next);
      this.keep(next, FITTING[heard]);
      if (this.wary) this.doubt(next);
    }
  }

  private join(square: Square, next: Square): void {
    const { groups } = this;
    const one = groups.headOf(square);
    const other = groups.headOf(next);
    const head = groups.join(one, other, this.marks.length > 0 ? this.joins : undefined);
    if ((one === other && this.isTree) || (groups.loose[head] === 0 && groups.count > 1)) this.broken = true;
  }

  private weigh(square: Square): void {
    if (isSettled(this.ways[square])) return;
    let kept = this.ways[square];
    for (let left = kept; left; left ^= only(firstOf(left))) {
      if (this.faultOf(square, firstOf(left))) kept ^= only(firstOf(left));
    }
    this.keep(square, kept);
  }

  private readonly heads = new Int32Array(5);

  /** What would go wrong among the groups if a tile lay one way. */
  faultOf(square: Square, mask: Mask): "loop" | "island" | undefined {
    const { groups, heads } = this;
    heads[0] = groups.headOf(square);
    let met = 1;
    let loose = groups.loose[heads[0]];
    for (let sides = mask & ~this.facts[square]; sides; sides &= sides - 1) {
      const head = groups.headOf(linked(this.links, square, firstSide(sides) as Side));
      let at = 0;
      while (at < met && heads[at] !== head) at++;
      if (at === met) {
        heads[met++] = head;
        loose += groups.loose[head];
      } else if (this.isTree) return "loop";
      loose -= 2;
    }
    return loose === 0 && met < groups.count ? "island" : undefined;
  }

  /** Supposes that a tile lies one way, until `retract`. There must be nothing left to follow up. */
  suppose(square: Square, mask: Mask): void {
    this.marks.push({ changes: this.changes.length, joins: this.joins.length, unsettled: this.unsettled });
    this.keep(square, only(mask));
  }

  /** Takes back the last supposition, and all that followed from it. */
  retract(): void {
    const { changes, joins } = this;
    const mark = this.marks.pop() as Mark;
    while (changes.length > mark.changes) {
      const square = changes.pop() as Square;
      this.facts[square] = changes.pop() as number;
      this.ways[square] = changes.pop() as Ways;
    }
    while (joins.length > mark.joins) this.groups.part(joins);
    this.unsettled = mark.unsettled;
    this.broken = false;
    this.tellers.length = 0;
    this.doubts.length = 0;
  }

  private remember(square: Square): void {
    this.changes.push(this.ways[square], this.facts[square], square);
  }
}
