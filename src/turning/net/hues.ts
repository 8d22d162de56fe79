import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Puzzle } from "../board.ts";
import { DRY, joinedOn, type Wetting } from "../water.ts";

/** How many colours groups may take. They are numbered from 1, and 0 is none. */
export const HUES = 6;

/** The dry groups of two or more joined tiles, largest first. */
function groupsOf({ grid, tiles }: Puzzle, { distance }: Wetting): Square[][] {
  const mesh = meshOf(grid);
  const seen = new Uint8Array(tiles.length);
  const groups: Square[][] = [];
  for (let first = 0; first < tiles.length; first++) {
    if (seen[first] || distance[first] !== DRY) continue;
    seen[first] = 1;
    const group = [first];
    for (const square of group) {
      for (let side = 1; side <= tiles[square]; side *= 2) {
        const next = joinedOn(mesh, tiles, square, side);
        if (next === NOWHERE || seen[next]) continue;
        seen[next] = 1;
        group.push(next);
      }
    }
    if (group.length > 1) groups.push(group);
  }
  return groups.sort((a, b) => b.length - a.length);
}

/**
 * Each tile's group's colour. Two ends of one colour side by side would close a loop, so groups that touch differ
 * while there are colours enough. Short of that a group keeps what most of it had `before`, and the larger has its way.
 */
export function huesOf(board: Puzzle, water: Wetting, before?: Readonly<Uint8Array>): Uint8Array {
  const mesh = meshOf(board.grid);
  const hues = new Uint8Array(board.tiles.length);
  const appeal = new Float64Array(HUES + 1);
  for (const [index, group] of groupsOf(board, water).entries()) {
    appeal.fill(0);
    for (const square of group) {
      appeal[before?.[square] ?? 0]++;
      for (const { side } of mesh.slotOf(square).edges) appeal[hues[mesh.beyond(square, side)] ?? 0] -= hues.length;
    }
    let best = 1 + (index % HUES);
    for (let hue = 1; hue <= HUES; hue++) if (appeal[hue] > appeal[best]) best = hue;
    for (const square of group) hues[square] = best;
  }
  return hues;
}
