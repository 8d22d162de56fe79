import { limbCount } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";

/**
 * How many loops a solution must have, which the tiles' limbs decide however they lie. Zero means a tree. Anything
 * but a whole number from zero up means that there is no solution, unless there are no tiles.
 */
export function loopsImplied(tiles: Tiles): number {
  let spareLimbs = 2;
  for (let square = 0; square < tiles.length; square++) {
    if (tiles[square]) spareLimbs += limbCount(tiles[square]) - 2;
  }
  return spareLimbs / 2;
}
