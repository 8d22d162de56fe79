import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { type Mask, NORTH } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import type { Links } from "./links.ts";
import { only, TURNS } from "./ways.ts";

const STUBS = TURNS[NORTH];

/** Two stubs may join only if they are all the `count` tiles there are. */
export function isDeadEnd(tile: Mask, count: number): boolean {
  return (STUBS & only(tile)) !== 0 && count > 2;
}

/** The sides that a tile can be seen at a glance to have no limb on: they lead nowhere, or from stub to stub. */
export function barredSides(links: Links, tiles: Tiles, square: Square, count: number): Mask {
  const at = square * 4;
  const shunned = isDeadEnd(tiles[square], count) ? STUBS : 0;
  if (!shunned && (links[at] | links[at + 1] | links[at + 2] | links[at + 3]) !== NOWHERE) return 0;
  let barred = 0;
  for (let way = 0; way < 4; way++) {
    const next = links[at + way];
    barred |= (next === NOWHERE ? 1 : (shunned >> tiles[next]) & 1) << way;
  }
  return barred;
}
