import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { firstSide } from "../../pipes/side.ts";
import type { NetBoard } from "../board.ts";
import { joinedOn, tileCount } from "../water.ts";
import { loopsImplied } from "./limbs.ts";

/** The tile is part of a loop, on a board whose solution has none. */
export const LOOP = 1;
/** The tile is in a group that has no open end, and so can never join the rest. */
export const ISLAND = 2;

/** Each tile's faults as the board now lies. */
export function faultsOf(board: NetBoard, isTree = loopsImplied(board.tiles) === 0): Uint8Array {
  const { tiles } = board;
  const mesh = meshOf(board.grid);
  const faults = new Uint8Array(tiles.length);
  const loop = isTree ? LOOP : 0;
  const count = tileCount(board);
  const untried = tiles.slice();
  // How far along the path each tile was met, from 1, and the earliest place that it or a tile after it leads back to.
  const depth = new Int32Array(tiles.length);
  const earliest = new Int32Array(tiles.length);

  /** Goes depth first through one group. */
  function explore(start: Square): void {
    const group: Square[] = [];
    const path: Square[] = [];
    let closed = true;
    const enter = (square: Square) => {
      group.push(square);
      depth[square] = path.push(square);
      earliest[square] = tiles.length + 1;
    };
    enter(start);
    while (path.length > 0) {
      const square = path[path.length - 1];
      if (!untried[square]) {
        path.pop();
        if (earliest[square] > depth[square]) continue;
        faults[square] = loop;
        const before = path.at(-1) ?? square;
        earliest[before] = Math.min(earliest[before], earliest[square]);
        continue;
      }
      const side = firstSide(untried[square]);
      untried[square] ^= side;
      const next = joinedOn(mesh, tiles, square, side);
      if (next === NOWHERE) {
        closed = false;
        continue;
      }
      untried[next] ^= mesh.opposite(square, side);
      if (depth[next]) earliest[square] = Math.min(earliest[square], depth[next]);
      else enter(next);
    }
    if (closed && group.length < count) for (const square of group) faults[square] |= ISLAND;
  }

  for (let square = 0; square < tiles.length; square++) if (untried[square]) explore(square);
  return faults;
}
