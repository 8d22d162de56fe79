import { limbCount, type Mask } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";

/**
 * How many loops a solution must have, which the tiles' limbs decide however they lie. Zero means a tree. Anything
 * but a whole number from zero up means that there is no solution.
 */
export function loopsImplied(tiles: Tiles): number {
  let limbs = 0;
  let count = 0;
  for (let square = 0; square < tiles.length; square++) {
    limbs += limbCount(tiles[square]);
    if (tiles[square]) count++;
  }
  return limbs / 2 - (count - 1);
}

/** Whether a tile has just one limb. */
export function isStub(tile: Mask): boolean {
  return tile !== 0 && (tile & (tile - 1)) === 0;
}
