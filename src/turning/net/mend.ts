// Changing a solved tree one swing at a time, and mending it by the swings that leave its open patch less in doubt.
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { EDGE_MASK, PORT_BITS } from "../../pipes/port.ts";
import type { Random } from "../../pipes/random.ts";
import { limbCount } from "../../pipes/side.ts";
import type { Difficulty, Tiles } from "../board.ts";
import { type Graph, sideAt, toggleSide } from "./graph.ts";
import type { Patch } from "./patch.ts";
import { isTooFull } from "./tree.ts";

/** A solved board that may still be changed, within its open patch. */
export interface Tree {
  readonly tiles: Uint8Array;
  readonly graph: Graph;
  readonly patch: Patch;
  readonly random: Random;
}

/** A tile's limb moving round from one port to a bare one. One neighbour loses a limb, one gains, and a tree stays a tree. */
export interface Swing {
  readonly from: number;
  readonly to: number;
}

/** Makes a swing, or takes back one that has been made. */
export function swing({ graph, tiles }: Tree, { from, to }: Swing): void {
  toggleSide(graph.links, tiles, from);
  toggleSide(graph.links, tiles, to);
}

/** A swing that changes a tile, picked at random. Undefined if the pick was a bad one, or took too long a `walk`. */
export function pickSwing(tree: Tree, square: Square, walk: number): Swing | undefined {
  const { links } = tree.graph;
  const to = barePortNear(tree, square);
  const from = to === NOWHERE ? NOWHERE : limbOnLoop(links, tree.tiles, to, walk);
  return from !== NOWHERE && tree.patch.has(links[from] >> PORT_BITS) ? { from, to } : undefined;
}

/** A port to swing a limb to, so that a tile gains one, loses one or moves one. */
function barePortNear({ graph, tiles, patch, random }: Tree, square: Square): number {
  const { links, sides, barred } = graph;
  const port = (square << PORT_BITS) | random.below(limbCount(sides[square]));
  if (barred[square] & sideAt(port)) return NOWHERE;
  const next = links[port] >> PORT_BITS;
  let to = random.below(4) > 0 ? links[port] : port;
  if (tiles[square] & sideAt(port)) to = (next << PORT_BITS) | random.below(limbCount(sides[next]));
  const pivot = to >> PORT_BITS;
  const gainer = links[to] >> PORT_BITS;
  if ((tiles[pivot] | barred[pivot]) & sideAt(to) || gainer === pivot) return NOWHERE;
  const fits = patch.has(pivot) && patch.has(gainer) && !isTooFull(tiles[gainer] | sideAt(links[to]), sides[gainer]);
  return fits ? to : NOWHERE;
}

/** A limb at a bare port would close a loop, and this is the port of the same tile's other limb on that loop. */
function limbOnLoop(links: Graph["links"], tiles: Tiles, bare: number, steps: number): number {
  // Two walkers leave the new neighbour along the pipes, one always turning left and one always right.
  let left = links[bare];
  let right = left;
  for (let step = 0; step < steps; step++) {
    left = links[nextLimb(tiles, left, 1)];
    if (left >> PORT_BITS === bare >> PORT_BITS) return left;
    right = links[nextLimb(tiles, right, EDGE_MASK)];
    if (right >> PORT_BITS === bare >> PORT_BITS) return right;
  }
  return NOWHERE;
}

function nextLimb(tiles: Tiles, from: number, turn: number): number {
  let port = from;
  do port = (port & ~EDGE_MASK) | ((port + turn) & EDGE_MASK);
  while (!(tiles[port >> PORT_BITS] & sideAt(port)));
  return port;
}

/** How many swings are looked for in the first pass. Half as many do once the stuck tile itself comes out. */
const TRIES = 64;
/** After so many tries, a swing is kept even if it only does no harm. */
const PATIENCE = 16;
/** How far the first try follows the pipes. Some places can only be mended by opening a very long loop. */
const WALK = 16;
/** From this pass on, a place is changed even if its patch finds nothing wrong with it. */
const STUBBORN = 3;

/** Keeps each swing that leaves less in doubt, until nothing is. */
export function mend(tree: Tree, limit: Difficulty, pass: number): void {
  const { tiles, patch, random } = tree;
  const stuck = patch.centre;
  let least = patch.doubt(tiles, limit);
  if (least === 0 && pass < STUBBORN) return;
  let doubtful = least > 0 ? patch.doubtful : [stuck];
  for (let tries = 0; tries < (TRIES * (pass + 1)) >> Number(doubtful[0] !== stuck); tries++) {
    // The tiles nearest to the stuck one are tried first.
    const square = doubtful[random.below(Math.min(doubtful.length, 2 + (tries >> 2)))];
    const picked = pickSwing(tree, square, WALK * (tries + 1) * (tries + 1));
    if (!picked) continue;
    swing(tree, picked);
    const doubt = patch.doubt(tiles, limit);
    if (doubt === 0) return;
    if (doubt < least || (doubt === least && tries >= PATIENCE)) {
      least = doubt;
      doubtful = patch.doubtful;
    } else swing(tree, picked);
  }
}
