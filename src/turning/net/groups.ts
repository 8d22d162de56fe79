import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { PORT_BITS } from "../../pipes/port.ts";
import { edgeOf, firstSide, limbCount, type Mask } from "../../pipes/side.ts";
import { facing, type Graph } from "./graph.ts";

export type Fault = "loop" | "island";

/**
 * Tiles that are known to be joined, as a union-find whose joins can be taken back. Each group is named by one of its
 * tiles, its head. A limb is loose until it is known which neighbour it meets, and a group with none left is closed.
 */
export class Groups {
  /** How many tiles the whole network has. */
  tiles = 0;
  /** How many groups they are in now. */
  count = 0;
  /** Whether a loop is a fault. */
  isTree = false;
  /** Each tile's parent in the union-find. A head is its own. */
  private readonly parent: Int32Array;
  /** For a head, its group's size, and how many of its group's limbs are not yet joined to anything. */
  private readonly size: Int32Array;
  private readonly loose: Int32Array;
  /** To undo each join by: the head of the smaller group, or of the only one if the join closed a loop. */
  private readonly trail: Int32Array;
  private joins = 0;
  /** Room for `faultOf` to list the heads of the groups that a tile would join. */
  private readonly met = new Int32Array((1 << PORT_BITS) + 1);

  constructor(private readonly links: Graph["links"]) {
    this.parent = new Int32Array(links.length >> PORT_BITS);
    this.size = new Int32Array(links.length >> PORT_BITS);
    this.loose = new Int32Array(links.length >> PORT_BITS);
    this.trail = new Int32Array(links.length / 2);
  }

  /** Forgets all joins, in a network of `count` tiles. The caller then calls `isolate` for each tile that it will use. */
  start(count: number, isTree: boolean): void {
    this.tiles = this.count = count;
    this.isTree = isTree;
    this.joins = 0;
  }

  /** Makes a tile a group of its own. */
  isolate(square: Square, tile: Mask): void {
    this.parent[square] = square;
    this.size[square] = 1;
    this.loose[square] = limbCount(tile);
  }

  private headOf(square: Square): Square {
    const { parent } = this;
    // Few tiles are more than two steps from their head, so taking two without a test is quicker.
    let head = parent[parent[square]];
    while (parent[head] !== head) head = parent[head];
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
      // When only a patch of the board is being solved, a limb may lead out of it. Such a limb stays loose.
      if (port === NOWHERE) continue;
      const head = this.headOf(port >> PORT_BITS);
      let at = 0;
      while (at < count && met[at] !== head) at++;
      // Meeting a group twice closes a loop. Where that is allowed, `join` will find any island that it makes.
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
      // This is called for the tiles at both ends of a join, so only the one with the lower port makes it.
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

  /** Takes back the last `join`, given the same arguments. */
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
    // The larger group keeps its head, so that no tile is ever many steps from one.
    const head = size[one] < size[other] ? other : one;
    const under = one + other - head;
    this.trail[this.joins++] = under;
    loose[head] -= 2;
    if (head !== under) {
      loose[head] += loose[under];
      size[head] += size[under];
      this.parent[under] = head;
      this.count--;
    } else if (this.isTree) return "loop";
    return loose[head] === 0 && this.count > 1 ? "island" : undefined;
  }

  private split(): void {
    const { size, loose } = this;
    const under = this.trail[--this.joins];
    const head = this.parent[under];
    loose[head] += 2;
    if (head === under) return;
    loose[head] -= loose[under];
    size[head] -= size[under];
    this.parent[under] = under;
    this.count++;
  }
}
