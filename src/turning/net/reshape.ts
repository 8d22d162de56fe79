import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { EDGE_MASK, PORT_BITS } from "../../pipes/port.ts";
import type { Random } from "../../pipes/random.ts";
import { limbCount } from "../../pipes/side.ts";
import type { Difficulty } from "../board.ts";
import { type Graph, sideAt, toggle } from "./graph.ts";
import type { Patch } from "./patch.ts";
import { limbToSwing } from "./swing.ts";
import { isTooFull } from "./tree.ts";

/** How many swings are looked for in the first pass. Half as many do once the stuck tile itself comes out. */
const TRIES = 64;
/** After so many tries, a swing is kept even if it only does no harm. */
const PATIENCE = 16;
/** How far the first try follows the pipes. Some places can only be mended by opening a very long loop. */
const WALK = 16;
/** From this pass on, a place is changed even if its patch finds nothing wrong with it. */
const STUBBORN = 3;

/** A solved board that may still be changed. */
export interface Tree {
  readonly tiles: Uint8Array;
  readonly graph: Graph;
  readonly patch: Patch;
  readonly random: Random;
}

/** Swings limbs in the open patch, and keeps each swing that leaves less in doubt, until nothing is. */
export function reshape(tree: Tree, limit: Difficulty, pass: number): void {
  const { tiles, graph, patch, random } = tree;
  let least = patch.doubt(tiles, limit);
  if (least === 0 && pass < STUBBORN) return;
  let doubtful = least > 0 ? patch.doubtful : [patch.centre];
  for (let tries = 0; tries < (TRIES * (pass + 1)) >> Number(doubtful[0] !== patch.centre); tries++) {
    // The tiles nearest to the stuck one are tried first.
    const to = barePortNear(tree, doubtful[random.below(Math.min(doubtful.length, 2 + (tries >> 2)))]);
    const from = to === NOWHERE ? NOWHERE : limbToSwing(graph.links, tiles, to, WALK * (tries + 1) * (tries + 1));
    if (from === NOWHERE || !patch.has(graph.links[from] >> PORT_BITS)) continue;
    swing(tree, from, to);
    const doubt = patch.doubt(tiles, limit);
    if (doubt === 0) return;
    if (doubt < least || (doubt === least && tries >= PATIENCE)) {
      least = doubt;
      doubtful = patch.doubtful;
    } else swing(tree, to, from);
  }
}

/** A port to swing a limb to, so that a tile gains one, loses one or moves one. NOWHERE if the pick was a bad one. */
function barePortNear({ graph, tiles, patch, random }: Tree, square: Square): number {
  const { links, sides, barred } = graph;
  const port = (square << PORT_BITS) | random.below(limbCount(sides[square]));
  if (barred[square] & sideAt(port)) return NOWHERE;
  const next = links[port] >> PORT_BITS;
  let to = random.below(4) > 0 ? links[port] : port;
  if (tiles[square] & sideAt(port)) to = (links[port] & ~EDGE_MASK) | random.below(limbCount(sides[next]));
  const pivot = to >> PORT_BITS;
  const gainer = links[to] >> PORT_BITS;
  if ((tiles[pivot] | barred[pivot]) & sideAt(to) || gainer === pivot) return NOWHERE;
  const fits = patch.has(pivot) && patch.has(gainer) && !isTooFull(tiles[gainer] | sideAt(links[to]), sides[gainer]);
  return fits ? to : NOWHERE;
}

function swing({ graph, tiles }: Tree, from: number, to: number): void {
  toggle(graph.links, tiles, from);
  toggle(graph.links, tiles, to);
}
