import { NOWHERE, type Square } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { CROSS, EAST, opposite, SIDES, type Side, SOUTH } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { type Links, linked } from "./links.ts";

/** A random tree through every square, with no crosses, grown by one limb at a time from anywhere on its outline. */
export function growTree(links: Links, root: Square, random: Random): Uint8Array {
  const tiles = new Uint8Array(links.length / 4);
  // Places in `links` where a limb might grow. A side between two squares is listed at most once.
  const buds = new Int32Array(tiles.length * 2 + 1);
  let count = sprout(links, tiles, root, buds, 0);
  while (count > 0) {
    const chosen = random.below(count);
    const bud = buds[chosen];
    buds[chosen] = buds[--count];
    const next = links[bud];
    const side = SIDES[bud & 3];
    if (tiles[next] || (tiles[bud >> 2] | side) === CROSS) continue;
    tiles[bud >> 2] |= side;
    tiles[next] = opposite(side);
    count = sprout(links, tiles, next, buds, count);
  }
  return tiles;
}

/** Adds a square's buds to the first so many, and returns how many that makes. */
function sprout(links: Links, tiles: Tiles, square: Square, buds: Int32Array, before: number): number {
  let count = before;
  for (let bud = square * 4; bud < square * 4 + 4; bud++) {
    buds[count] = bud;
    if (links[bud] !== NOWHERE) count += Number(tiles[links[bud]] === 0);
  }
  return count;
}

/** The sides between squares that a tree leaves bare, each named once: by twice its square, plus one if it is south. */
function bareSides(links: Links, tiles: Tiles): number[] {
  const places: number[] = [];
  for (let place = 0; place < tiles.length * 2; place++) {
    const side = place & 1 ? SOUTH : EAST;
    if (!(tiles[place >> 1] & side) && linked(links, place >> 1, side) !== NOWHERE) places.push(place);
  }
  return places;
}

/** Puts up so many walls at random, where the tree has no limb. */
export function raiseWalls(links: Links, tiles: Tiles, count: number, random: Random): Uint8Array {
  const walls = new Uint8Array(tiles.length);
  for (const place of random.shuffle(bareSides(links, tiles)).slice(0, count)) {
    toggle(links, walls, place >> 1, place & 1 ? SOUTH : EAST);
  }
  return walls;
}

/** Adds or takes away what stands on a side, a limb or a wall, for the squares on both sides of it. */
export function toggle(links: Links, masks: Uint8Array, square: Square, side: Side): void {
  masks[square] ^= side;
  masks[linked(links, square, side)] ^= opposite(side);
}
