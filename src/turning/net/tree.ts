import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { PORT_BITS } from "../../pipes/port.ts";
import type { Random } from "../../pipes/random.ts";
import type { Mask } from "../../pipes/side.ts";
import { USUAL_BRANCHING } from "../board.ts";
import { type Graph, sideAt, toggleSide } from "./graph.ts";

const TRIANGLE = 0b111;

/** A tile with every limb cannot be turned, so it is avoided. But triangles have no other way to branch. */
export function isTooFull(tile: Mask, all: Mask): boolean {
  return tile === all && all !== TRIANGLE;
}

/**
 * A random tree through every tile that can be reached from `root`, grown by one limb at a time. The further
 * `branching` is below the middle, the likelier it is to grow on from the newest tile; above, from the same tile again.
 */
export function growTree(graph: Graph, root: Square, branching: number, random: Random): Uint8Array {
  const growth = new Growth(graph, branching, random);
  growth.sprout(root);
  while (growth.grow());
  // A tile that only a full one can reach gets its limb after all.
  for (const bud of growth.crowded) if (growth.join(bud)) while (growth.grow());
  return growth.tiles;
}

/** How many buds are tried in one call. The engine compiles a loop that returns often only once. */
const CHUNK = 128;

class Growth {
  readonly tiles: Uint8Array;
  /** The buds that were passed over because they would have made a tile too full. */
  readonly crowded: number[] = [];
  /** The ports where a limb might grow. Of two that face each other, only one is ever listed. */
  private readonly buds: Int32Array;
  private count = 0;
  /** The port that has just grown a limb, if the last try did. */
  private last = NOWHERE;
  /** How often, in a hundred, growth stays by the last limb; below zero it is at that limb's far end. */
  private readonly leaning: number;

  constructor(
    private readonly graph: Graph,
    branching: number,
    private readonly random: Random,
  ) {
    this.tiles = new Uint8Array(graph.sides.length);
    this.buds = new Int32Array(graph.links.length / 2 + (2 << PORT_BITS));
    this.leaning = Math.round(200 * (branching - USUAL_BRANCHING));
  }

  /** Grows for a while, and returns whether there may be more to grow. */
  grow(): boolean {
    const { tiles, crowded, graph } = this;
    for (let left = CHUNK; left > 0 && this.count > 0; left--) {
      const bud = this.nextBud();
      this.last = NOWHERE;
      if (tiles[graph.links[bud] >> PORT_BITS]) continue;
      if (isTooFull(tiles[bud >> PORT_BITS] | sideAt(bud), graph.sides[bud >> PORT_BITS])) crowded.push(bud);
      else this.join(bud);
    }
    return this.count > 0;
  }

  /** Grows a limb to a neighbour, unless that has been reached already. */
  join(bud: number): boolean {
    const { links } = this.graph;
    if (this.tiles[links[bud] >> PORT_BITS]) return false;
    toggleSide(links, this.tiles, bud);
    this.sprout(links[bud] >> PORT_BITS);
    this.last = bud;
    return true;
  }

  /** Lists a tile's buds. */
  sprout(square: Square): void {
    const { links, sides, barred } = this.graph;
    for (let free = sides[square] & ~barred[square], bud = square << PORT_BITS; free; free >>= 1, bud++) {
      const next = links[bud] >> PORT_BITS;
      // On a tiny wrapping board a tile can be its own neighbour.
      if (free & 1 && !this.tiles[next] && next !== square) this.buds[this.count++] = bud;
    }
  }

  private nextBud(): number {
    const { buds, random, leaning, last } = this;
    const before = this.count;
    if (leaning !== 0 && last !== NOWHERE && random.below(100) < Math.abs(leaning)) {
      // That tile's buds are listed already, so they are listed again only to pick one.
      this.sprout((leaning < 0 ? this.graph.links[last] : last) >> PORT_BITS);
      const found = this.count - before;
      this.count = before;
      if (found > 0) return buds[before + random.below(found)];
    }
    const chosen = random.below(before);
    const bud = buds[chosen];
    buds[chosen] = buds[--this.count];
    return bud;
  }
}

/** The places between tiles that a tree leaves bare, each by one of its two ports. */
function barePorts({ links, sides, barred }: Graph, tiles: Uint8Array): number[] {
  const ports: number[] = [];
  for (let port = 0; port < links.length; port++) {
    const square = port >> PORT_BITS;
    const bare = sides[square] & ~barred[square] & ~tiles[square];
    if (tiles[square] && bare & sideAt(port) && port < links[port]) ports.push(port);
  }
  return ports;
}

/** Puts up a share of the walls that a tree leaves room for, and at least so many. Undefined if it leaves none. */
export function raiseWalls(graph: Graph, tiles: Uint8Array, share: number, fewest: number, random: Random) {
  const bare = random.shuffle(barePorts(graph, tiles));
  const walls = new Uint8Array(tiles.length);
  for (const port of bare.slice(0, Math.ceil(Math.max(fewest, share * bare.length))))
    toggleSide(graph.links, walls, port);
  return bare.length > 0 ? walls : undefined;
}
