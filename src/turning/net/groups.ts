import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { PORT_BITS } from "../../pipes/port.ts";
import { edgeOf, firstSide, limbCount, type Mask } from "../../pipes/side.ts";
import { facing, type Graph } from "./graph.ts";

export type Fault = "loop" | "island";

/** Tiles that are known to be joined. Each group goes by one of its tiles, its head. */
export class Groups {
  /** How many tiles there are, and how many groups. */
  tiles = 0;
  count = 0;
  /** Whether a loop is a fault. */
  isTree = false;
  /** For each tile, one nearer its head, or itself if it is the head. */
  private readonly above: Int32Array;
  /** For a head, its group's size, and how many of its group's limbs are not yet joined to anything. */
  private readonly size: Int32Array;
  private readonly loose: Int32Array;
  /** For each join so far, the head that went under another, or that stayed a head because it met itself. */
  private readonly trail: Int32Array;
  private joins = 0;
  private readonly met = new Int32Array((1 << PORT_BITS) + 1);

  constructor(private readonly links: Graph["links"]) {
    this.above = new Int32Array(links.length >> PORT_BITS);
    this.size = new Int32Array(links.length >> PORT_BITS);
    this.loose = new Int32Array(links.length >> PORT_BITS);
    this.trail = new Int32Array(links.length / 2);
  }

  /** Starts afresh with so many tiles. Each must be isolated before it is asked about. */
  start(count: number, isTree: boolean): void {
    this.tiles = this.count = count;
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
      const port = facing(this.links, square, firstSide(sides));
      // A limb that leads out of a patch stays loose.
      if (port === NOWHERE) continue;
      const head = this.headOf(port >> PORT_BITS);
      let at = 0;
      while (at < count && met[at] !== head) at++;
      // Where loops are allowed, whether this one is an island is left for joining it to show.
      if (at < count) return this.isTree ? "loop" : undefined;
      met[count++] = head;
      loose += this.loose[head] - 2;
    }
    return loose === 0 && count < this.count ? "island" : undefined;
  }

  /** Joins some of a tile's limbs to its neighbours, and says what is wrong with that. */
  join(square: Square, limbs: Mask): Fault | undefined {
    let fault: Fault | undefined;
    for (let sides = limbs; sides; sides &= sides - 1) {
      const port = (square << PORT_BITS) | edgeOf(firstSide(sides));
      // The tiles at both ends of a join come to know of it, so it is left to the earlier one.
      if (port < this.links[port]) fault = this.merge(square, this.links[port] >> PORT_BITS) ?? fault;
    }
    return fault;
  }

  /** Joins tiles by a pipe that runs outside the patch, using a limb of each. If it `goesOn`, it may yet meet others. */
  joinOutside(squares: readonly Square[], goesOn: boolean): void {
    for (let at = 1; at < squares.length; at++) this.merge(squares[0], squares[at]);
    // Each of those merges took a limb from the first tile, which has given only one.
    this.loose[this.headOf(squares[0])] += squares.length - 2 + Number(goesOn);
  }

  /** Takes back the last `join`, which was of these. */
  part(square: Square, limbs: Mask): void {
    for (let sides = limbs; sides; sides &= sides - 1) {
      const port = (square << PORT_BITS) | edgeOf(firstSide(sides));
      if (port < this.links[port]) this.split();
    }
  }

  private merge(square: Square, next: Square): Fault | undefined {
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

  private split(): void {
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
