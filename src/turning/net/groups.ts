import type { Square } from "../../pipes/grid.ts";
import { limbCount, type Mask } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { loopsImplied } from "./limbs.ts";
import { firstSide, type Links, linked } from "./links.ts";

/** Tiles that are known to be joined. Each group goes by one of its tiles, its head. */
export class Groups {
  /** How many groups there are. */
  count = 0;
  /** For a head, minus its group's size. For any other tile, a tile nearer the head. */
  private readonly above: Int32Array;
  /** For a head, how many of its group's limbs are not yet joined to anything. */
  private readonly loose: Int32Array;
  private readonly isTree: boolean;
  /** The joins that can be taken back. */
  private readonly trail: number[] = [];
  private readonly met = new Int32Array(5);

  constructor(
    private readonly links: Links,
    tiles: Tiles,
  ) {
    this.above = new Int32Array(tiles.length).fill(-1);
    this.loose = new Int32Array(tiles.length);
    this.isTree = loopsImplied(tiles) === 0;
    for (let square = 0; square < tiles.length; square++) {
      this.loose[square] = limbCount(tiles[square]);
      if (tiles[square]) this.count++;
    }
  }

  private headOf(square: Square): Square {
    let head = square;
    while (this.above[head] >= 0) head = this.above[head];
    return head;
  }

  /** What would be wrong with joining some of a tile's loose limbs to its neighbours. */
  faultOf(square: Square, limbs: Mask): "loop" | "island" | undefined {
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
  join(square: Square, next: Square, forGood: boolean): "loop" | "island" | undefined {
    const { above, loose } = this;
    const one = this.headOf(square);
    const other = this.headOf(next);
    // The smaller goes under the larger, so that no tile is ever far from its head.
    const head = above[one] <= above[other] ? one : other;
    const under = one + other - head;
    if (!forGood) this.trail.push(head, under, above[under]);
    loose[head] -= 2;
    if (head !== under) {
      loose[head] += loose[under];
      above[head] += above[under];
      above[under] = head;
      this.count--;
    } else if (this.isTree) return "loop";
    return loose[head] === 0 && this.count > 1 ? "island" : undefined;
  }

  /** A point that `rewind` can go back to. */
  get mark(): number {
    return this.trail.length;
  }

  rewind(mark: number): void {
    const { above, loose, trail } = this;
    while (trail.length > mark) {
      const size = trail.pop() as number;
      const under = trail.pop() as Square;
      const head = trail.pop() as Square;
      loose[head] += 2;
      if (head === under) continue;
      loose[head] -= loose[under];
      above[head] -= size;
      above[under] = size;
      this.count++;
    }
  }
}
