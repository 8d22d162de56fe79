import type { Square } from "../../pipes/grid.ts";
import { limbCount, type Mask } from "../../pipes/side.ts";
import { firstSide, type Links, linked } from "./links.ts";

export type Fault = "loop" | "island";

/** Tiles that are known to be joined. Each group goes by one of its tiles, its head. */
export class Groups {
  /** How many groups there are. */
  count = 0;
  private isTree = false;
  /** For each tile, one nearer its head, or itself if it is the head. */
  private readonly above: Int32Array;
  /** For a head, its group's size, and how many of its group's limbs are not yet joined to anything. */
  private readonly size: Int32Array;
  private readonly loose: Int32Array;
  /** For each join so far, the head that went under another, or that stayed a head because it met itself. */
  private readonly trail: Int32Array;
  private joins = 0;
  private readonly met = new Int32Array(5);

  constructor(private readonly links: Links) {
    this.above = new Int32Array(links.length / 4);
    this.size = new Int32Array(links.length / 4);
    this.loose = new Int32Array(links.length / 4);
    this.trail = new Int32Array(links.length / 2);
  }

  /** Starts afresh with so many tiles. Each must be isolated before it is asked about. */
  start(count: number, isTree: boolean): void {
    this.count = count;
    this.isTree = isTree;
    this.joins = 0;
  }

  /** Makes a tile a group of its own. */
  isolate(square: Square, tile: Mask): void {
    this.above[square] = square;
    this.size[square] = 1;
    this.loose[square] = limbCount(tile);
  }

  private headOf(square: Square): Square {
    const { above } = this;
    // Two steps nearly always get there, and cost less than asking after each.
    let head = above[above[square]];
    while (above[head] !== head) head = above[head];
    return head;
  }

  /** What would be wrong with joining some of a tile's loose limbs to its neighbours. */
  faultOf(square: Square, limbs: Mask): Fault | undefined {
    const { met } = this;
    met[0] = this.headOf(square);
    let count = 1;
    let loose = this.loose[met[0]];
    for (let sides = limbs; sides; sides &= sides - 1) {
      const head = this.headOf(linked(this.links, square, firstSide(sides)));
      let at = 0;
      while (at < count && met[at] !== head) at++;
      if (at === count) {
        met[count++] = head;
        loose += this.loose[head];
      } else if (this.isTree) return "loop";
      loose -= 2;
    }
    return loose === 0 && count < this.count ? "island" : undefined;
  }

  /** Joins two tiles by a loose limb of each, and says what is wrong with that. */
  join(square: Square, next: Square): Fault | undefined {
    const { size, loose } = this;
    const one = this.headOf(square);
    const other = this.headOf(next);
    // The smaller goes under the larger, so that no tile is ever far from its head.
    const head = size[one] < size[other] ? other : one;
    const under = one + other - head;
    this.trail[this.joins++] = under;
    loose[head] -= 2;
    if (head !== under) {
      loose[head] += loose[under];
      size[head] += size[under];
      this.above[under] = head;
      this.count--;
    } else if (this.isTree) return "loop";
    return loose[head] === 0 && this.count > 1 ? "island" : undefined;
  }

  /** Takes back the last join. */
  part(): void {
    const { size, loose } = this;
    const under = this.trail[--this.joins];
    const head = this.above[under];
    loose[head] += 2;
    if (head === under) return;
    loose[head] -= loose[under];
    size[head] -= size[under];
    this.above[under] = under;
    this.count++;
  }
}
