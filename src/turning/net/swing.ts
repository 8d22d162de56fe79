import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { limbCount, opposite, SIDES, type Side, turn } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { type Links, linked } from "./links.ts";

/** A tile's limb moving round to a bare side. One neighbour loses a limb, one gains, and a tree stays a tree. */
export interface Swing {
  readonly pivot: Square;
  readonly from: Side;
  readonly to: Side;
}

/**
 * The swing that gives a tile a limb, or takes one away, with the least risk of making a new sticking point. Those are
 * made of stubs and tees, so it favours tiles with two limbs. Ties go to the first from `first` clockwise.
 */
export function bestSwing(links: Links, tiles: Tiles, square: Square, first: Side, walk: number): Swing | undefined {
  let best: Swing | undefined;
  let most = -1;
  for (let quarters = 0; quarters < 4; quarters++) {
    const side = turn(first, quarters);
    const pivot = linked(links, square, side);
    if (pivot === NOWHERE) continue;
    const joined = tiles[square] & side;
    for (const to of joined ? SIDES : [opposite(side)]) {
      const gainer = linked(links, pivot, to);
      if (tiles[pivot] & to || gainer === NOWHERE || limbCount(tiles[gainer]) === 3) continue;
      const from = wayBack(links, tiles, pivot, to, 1, walk) ?? wayBack(links, tiles, pivot, to, -1, walk);
      if (!from || (joined && from !== opposite(side))) continue;
      const worth =
        2 * Number(limbCount(tiles[pivot]) === 2) +
        Number(limbCount(tiles[gainer]) === 1) +
        Number(limbCount(tiles[linked(links, pivot, from)]) === 3);
      if (worth <= most) continue;
      most = worth;
      best = { pivot, from, to };
    }
  }
  return best;
}

/**
 * A limb on a bare side would close a loop, and this is the tile's other limb on that loop. It is found by walking the
 * tree from the new neighbour, for at most so many steps, with one hand (1 or -1) on the wall.
 */
function wayBack(links: Links, tiles: Tiles, square: Square, bare: Side, hand: number, walk: number): Side | undefined {
  let at = linked(links, square, bare);
  let side = opposite(bare);
  for (let steps = 0; steps < walk; steps++) {
    do side = turn(side, hand);
    while (!(tiles[at] & side));
    at = linked(links, at, side);
    side = opposite(side);
    if (at === square) return side;
  }
  return undefined;
}
