import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { EDGE_MASK, type Mesh, PORT_BITS } from "../../pipes/mesh.ts";
import { edgeOf, type Mask } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { learnShapes } from "./ways.ts";

/** All that the solver knows of where tiles lie, whatever the tiling. */
export interface Graph {
  /** As a Mesh has them. */
  readonly links: Readonly<Int32Array>;
  /** For each tile, the mask of all its sides. */
  readonly sides: Readonly<Uint8Array>;
  /** For each tile, the sides that can have no limb: they meet the border, a wall or a hole. */
  readonly barred: Uint8Array;
}

/** Only which of the `tiles` are holes matters. */
export function graphOf(mesh: Mesh, tiles: Tiles): Graph {
  const { links, count } = mesh;
  for (const { edges } of mesh.slots) learnShapes(edges.length);
  const sides = new Uint8Array(count).fill(mesh.slots[0].all);
  if (mesh.slots.length > 1) for (let square = 0; square < count; square++) sides[square] = mesh.slotOf(square).all;
  const barred = mesh.grid.walls?.slice() ?? new Uint8Array(count);
  for (let square = 0; square < count; square++) barred[square] |= blindSides(links, tiles, square, sides[square]);
  return { links, sides, barred };
}

function blindSides(links: Graph["links"], tiles: Tiles, square: Square, all: Mask): Mask {
  let blind = 0;
  for (let side = 1, port = square << PORT_BITS; side <= all; side *= 2, port++) {
    if (links[port] === NOWHERE || !tiles[links[port] >> PORT_BITS]) blind |= side;
  }
  return blind;
}

/** The port across a side, or NOWHERE. */
export function facing(links: Graph["links"], square: Square, side: Mask): number {
  return links[(square << PORT_BITS) | edgeOf(side)];
}

/** A port's side, as a bit of its tile's mask. */
export function sideAt(port: number): Mask {
  return 1 << (port & EDGE_MASK);
}

/** Adds or takes away what stands on a side, a limb or a wall, for the tiles on both sides of it. */
export function toggle(links: Graph["links"], masks: Uint8Array, port: number): void {
  masks[port >> PORT_BITS] ^= sideAt(port);
  masks[links[port] >> PORT_BITS] ^= sideAt(links[port]);
}
