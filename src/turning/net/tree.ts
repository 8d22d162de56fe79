import { NOWHERE, type Square } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { CROSS, limbCount, opposite, type Side, turn } from "../../pipes/side.ts";
import { firstSide, type Links, linked } from "./links.ts";

/** A random tree through every square, with no crosses. */
export function growTree(links: Links, random: Random): Uint8Array {
  const tiles = new Uint8Array(links.length / 4);
  const buds: number[] = [];
  const sprout = (square: Square) => {
    for (let sides = CROSS; sides; sides &= sides - 1) {
      const next = linked(links, square, firstSide(sides));
      if (next !== NOWHERE && !tiles[next]) buds.push(square * 16 + firstSide(sides));
    }
  };
  sprout(random.below(tiles.length));
  while (buds.length > 0) {
    const at = random.below(buds.length);
    const square = buds[at] >> 4;
    const side = (buds[at] & CROSS) as Side;
    buds[at] = buds[buds.length - 1];
    buds.pop();
    const next = linked(links, square, side);
    if (tiles[next] || limbCount(tiles[square]) === 3) continue;
    tiles[square] |= side;
    tiles[next] = opposite(side);
    sprout(next);
  }
  return tiles;
}

/** Swings one of a tile's limbs round to a bare side, if that keeps the tree a tree. */
export function swing(links: Links, tiles: Uint8Array, square: Square, side: Side): boolean {
  const gainer = linked(links, square, side);
  if (tiles[square] & side || gainer === NOWHERE || limbCount(tiles[gainer]) === 3) return false;
  let at = gainer;
  let back = opposite(side);
  for (let steps = 0; at !== square; steps++) {
    if (steps === 100) return false;
    do back = turn(back, 1);
    while (!(tiles[at] & back));
    at = linked(links, at, back);
    back = opposite(back);
  }
  const loser = linked(links, square, back);
  tiles[square] ^= side | back;
  tiles[gainer] ^= opposite(side);
  tiles[loser] ^= opposite(back);
  return true;
}
