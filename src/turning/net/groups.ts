import type { Square } from "../../pipes/grid.ts";
import { limbCount } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";

/** Tiles that are known to be joined. Each group goes by one of its tiles, its head. Joins can be taken back. */
export class Groups {
  /** For a head, minus its group's size. For any other tile, a tile nearer the head. */
  private readonly above: Int32Array;
  /** For a head, its group's limbs that are not yet joined to anything. */
  readonly loose: Int32Array;
  /** How many groups there are. */
  count = 0;

  constructor(tiles: Tiles) {
    this.above = new Int32Array(tiles.length).fill(-1);
    this.loose = new Int32Array(tiles.length);
    for (let square = 0; square < tiles.length; square++) {
      this.loose[square] = limbCount(tiles[square]);
      if (tiles[square]) this.count++;
    }
  }

  headOf(square: Square): Square {
    let head = square;
    while (this.above[head] >= 0) head = this.above[head];
    return head;
  }

  /** Joins a limb of one group to a limb of another, or of the same. Returns the head, and notes what `part` needs. */
  join(one: Square, other: Square, trail?: number[]): Square {
    const { above, loose } = this;
    // The smaller goes under the larger, so that no tile is ever far from its head.
    const head = above[one] <= above[other] ? one : other;
    const under = one + other - head;
    trail?.push(head, under, above[under]);
    loose[head] -= 2;
    if (head === under) return head;
    loose[head] += loose[under];
    above[head] += above[under];
    above[under] = head;
    this.count--;
    return head;
  }

  /** Takes back the last join on a trail. */
  part(trail: number[]): void {
    const { above, loose } = this;
    const size = trail.pop() as number;
    const under = trail.pop() as Square;
    const head = trail.pop() as Square;
    loose[head] += 2;
    if (head === under) return;
    loose[head] -= loose[under];
    above[head] -= size;
    above[under] = size;
    this.count++;
  }
}
