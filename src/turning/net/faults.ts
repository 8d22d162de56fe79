import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { firstSide, limbCount } from "../../pipes/side.ts";
import type { NetBoard, Tiles } from "../board.ts";
import type { TurningGame } from "../game.ts";
import { openSides } from "../marks.ts";
import { joinedOn, tileCount } from "../water.ts";

/** The tile is part of a loop, on a board whose solution has none. */
export const LOOP = 1;
/** The tile is in a group that has no open end, and so can never join the rest. */
export const ISLAND = 2;

/**
 * How many loops a solution must have, which the tiles' limbs decide however they lie. Zero means a tree. Anything
 * but a whole number from zero up means that there is no solution.
 */
export function loopsImplied(tiles: Tiles): number {
  let limbs = 0;
  let count = 0;
  for (let square = 0; square < tiles.length; square++) {
    limbs += limbCount(tiles[square]);
    if (tiles[square]) count++;
  }
  return limbs / 2 - (count - 1);
}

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

/** Of a board's `faults`, the loops and islands in which the player has turned or locked a tile. The rest were dealt. */
export function ownFaults({ start, board, locked }: TurningGame, faults: Readonly<Uint8Array>): Uint8Array {
  const mesh = meshOf(board.grid);
  const own = new Uint8Array(faults.length);
  const touched: Square[] = [];
  for (let square = 0; square < faults.length; square++) {
    if (faults[square] && (locked[square] || board.tiles[square] !== start.tiles[square])) touched.push(square);
  }
  for (const fault of [LOOP, ISLAND]) {
    const reached = [...touched];
    for (const square of reached) {
      if (!(faults[square] & fault) || own[square] & fault) continue;
      own[square] |= fault;
      const beside = mesh.slotOf(square).edges.map(({ side }) => joinedOn(mesh, board.tiles, square, side));
      reached.push(...beside.filter((next) => next !== NOWHERE));
    }
  }
  return own;
}

/** Each locked tile's sides that cannot stay so: a limb with no tile to meet, or a locked neighbour that disagrees. */
export function clashesOf({ board, locked }: TurningGame): Uint8Array {
  const { tiles } = board;
  const mesh = meshOf(board.grid);
  const clashes = new Uint8Array(tiles.length);
  for (let square = locked.indexOf(1); square >= 0; square = locked.indexOf(1, square + 1)) {
    const open = openSides(board, square);
    clashes[square] = tiles[square] & ~open;
    for (const { side } of mesh.slotOf(square).edges) {
      const next = mesh.beyond(square, side);
      if (!(open & side) || !locked[next]) continue;
      if (!(tiles[square] & side) !== !(tiles[next] & mesh.opposite(square, side))) clashes[square] |= side;
    }
  }
  return clashes;
}
