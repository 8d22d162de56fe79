import { NOWHERE, type Square } from "../../pipes/grid.ts";
import type { Mesh } from "../../pipes/mesh.ts";
import { EDGE_MASK, PORT_BITS } from "../../pipes/port.ts";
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

/** Boards that share their links share this too. */
const BARE = new WeakMap<Graph["links"], Graph>();

/** Only which of the `tiles` are holes matters. */
export function graphOf(mesh: Mesh, tiles: Tiles): Graph {
  const bare = BARE.get(mesh.links) ?? bareGraph(mesh);
  const { links, sides } = bare;
  BARE.set(links, bare);
  const barred = mesh.grid.walls?.map((walls, square) => walls | bare.barred[square]) ?? bare.barred.slice();
  for (let hole = tiles.indexOf(0); hole >= 0; hole = tiles.indexOf(0, hole + 1)) {
    for (let port = hole << PORT_BITS; port >> PORT_BITS === hole; port++) {
      if (links[port] !== NOWHERE) barred[links[port] >> PORT_BITS] |= sideAt(links[port]);
    }
  }
  return { links, sides, barred };
}

/** With no walls and no holes. */
function bareGraph(mesh: Mesh): Graph {
  const { links, count, slots } = mesh;
  for (const { edges } of slots) learnShapes(edges.length);
  const sides = new Uint8Array(count).map((_, square) => mesh.slotOf(square).all);
  return { links, sides, barred: sides.map((all, square) => borderSides(links, square, all)) };
}

function borderSides(links: Graph["links"], square: Square, all: Mask): Mask {
  let border = 0;
  for (let side = 1, port = square << PORT_BITS; side <= all; side *= 2, port++) {
    if (links[port] === NOWHERE) border |= side;
  }
  return border;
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
export function toggleSide(links: Graph["links"], masks: Uint8Array, port: number): void {
  masks[port >> PORT_BITS] ^= sideAt(port);
  masks[links[port] >> PORT_BITS] ^= sideAt(links[port]);
}
