import { NOWHERE } from "../../pipes/grid.ts";
import { EDGE_MASK, PORT_BITS } from "../../pipes/port.ts";
import type { Tiles } from "../board.ts";
import { type Graph, sideAt } from "./graph.ts";

/**
 * A limb at a bare port would close a loop, and this is the port of the same tile's other limb on that loop. Swinging
 * that limb round to the bare port keeps a tree a tree. NOWHERE if it takes more than so many steps to find.
 */
export function limbToSwing(links: Graph["links"], tiles: Tiles, bare: number, steps: number): number {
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
