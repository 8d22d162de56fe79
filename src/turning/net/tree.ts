import { NOWHERE } from "../../pipes/grid.ts";
import { PORT_BITS } from "../../pipes/mesh.ts";
import type { Random } from "../../pipes/random.ts";
import type { Mask } from "../../pipes/side.ts";
import { type Graph, sideAt, toggle } from "./graph.ts";

/** The middle of the dial from corridors to branches, where a tree grows from anywhere on its outline alike. */
export const USUAL_BRANCHING = 0.5;

const TRIANGLE = 0b111;

/** A tile with every limb cannot be turned, so it is avoided. But triangles have no other way to branch. */
export function isTooFull(tile: Mask, all: Mask): boolean {
  return tile === all && all !== TRIANGLE;
}

/**
 * A random tree through every tile that can be reached from `root`, grown by one limb at a time. The further
 * `branching` is below the middle, the likelier it is to grow on from the newest tile; above, from the same tile again.
 */
export function growTree(graph: Graph, root: number, branching: number, random: Random): Uint8Array {
  const { links, sides } = graph;
  const tiles = new Uint8Array(sides.length);
  // The ports where a limb might grow. Of two that face each other, only one is ever listed.
  const buds = new Int32Array(links.length / 2 + 1);
  const crowded: number[] = [];
  const leaning = Math.abs(2 * branching - 1) * 2 ** 32;
  for (let count = sprout(graph, tiles, root, buds, 0), last = NOWHERE; count > 0 || crowded.length > 0; ) {
    let bud = NOWHERE;
    if (leaning && last !== NOWHERE && random.next() < leaning) {
      bud = freeBud(graph, tiles, (branching < USUAL_BRANCHING ? links[last] : last) >> PORT_BITS, random);
    }
    const lastResort = bud === NOWHERE && count === 0;
    if (lastResort) bud = crowded.pop() as number;
    else if (bud === NOWHERE) {
      const chosen = random.below(count);
      bud = buds[chosen];
      buds[chosen] = buds[--count];
    }
    last = NOWHERE;
    if (tiles[links[bud] >> PORT_BITS]) continue;
    if (!lastResort && isTooFull(tiles[bud >> PORT_BITS] | sideAt(bud), sides[bud >> PORT_BITS])) {
      crowded.push(bud);
      continue;
    }
    toggle(links, tiles, bud);
    count = sprout(graph, tiles, links[bud] >> PORT_BITS, buds, count);
    last = bud;
  }
  return tiles;
}

/** Adds a tile's buds to the first so many, and returns how many that makes. */
function sprout({ links, sides, barred }: Graph, tiles: Uint8Array, square: number, buds: Int32Array, before: number) {
  let count = before;
  for (let free = sides[square] & ~barred[square], bud = square << PORT_BITS; free; free >>= 1, bud++) {
    // On a tiny wrapping board a tile can be its own neighbour.
    if (free & 1 && !tiles[links[bud] >> PORT_BITS] && links[bud] >> PORT_BITS !== square) buds[count++] = bud;
  }
  return count;
}

const spare = new Int32Array(1 << PORT_BITS);

function freeBud(graph: Graph, tiles: Uint8Array, square: number, random: Random): number {
  const count = sprout(graph, tiles, square, spare, 0);
  return count > 0 ? spare[random.below(count)] : NOWHERE;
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
  for (const port of bare.slice(0, Math.ceil(Math.max(fewest, share * bare.length)))) toggle(graph.links, walls, port);
  return bare.length > 0 ? walls : undefined;
}
