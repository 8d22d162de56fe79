import { boundsOf, centreOf } from "../pipes/geometry.ts";
import { NOWHERE, type Square, squareAt } from "../pipes/grid.ts";
import { type Mesh, meshOf } from "../pipes/mesh.ts";
import { type Mask, NORTH, SOUTH } from "../pipes/side.ts";
import type { NetBoard, Puzzle, TapBoard, Tiles } from "./board.ts";

export const DRY = -1;

/** Everything joined to where the water starts. */
export interface Wetting {
  /** Each tile's steps from the start, or DRY. */
  readonly distance: Readonly<Int32Array>;
  /** Each wet tile's limbs by which water arrives. Its other limbs are outlets. */
  readonly inlets: Readonly<Uint8Array>;
  /** How many tiles are wet. */
  readonly count: number;
}

/** The tile that a limb joins, or NOWHERE if there is no such limb or it is an open end. */
export function joined({ grid, tiles }: Puzzle, square: Square, side: Mask): Square {
  return joinedOn(meshOf(grid), tiles, square, side);
}

/** The same, for a caller that asks often. */
export function joinedOn(mesh: Mesh, tiles: Tiles, square: Square, side: Mask): Square {
  if (!(tiles[square] & side)) return NOWHERE;
  const next = mesh.neighbour(square, side);
  return next !== NOWHERE && tiles[next] & mesh.opposite(square, side) ? next : NOWHERE;
}

export function drainSquare({ grid, drain }: TapBoard): Square {
  return squareAt(grid, drain, grid.height - 1);
}

/** Where a Net's water starts until the player moves it: the centre, or the next tile on if that is a hole. */
function middleOf({ grid, tiles }: NetBoard): Square {
  if (grid.tiling) return nearestToMiddle(meshOf(grid), tiles);
  const centre = squareAt(grid, grid.width >> 1, grid.height >> 1);
  const next = tiles.findIndex((mask, square) => square >= centre && mask !== 0);
  return next >= 0 ? next : Math.max(0, tiles.findLastIndex(Boolean));
}

function nearestToMiddle(mesh: Mesh, tiles: Tiles): Square {
  const { left, top, right, bottom } = boundsOf(mesh, tiles);
  let [nearest, least] = [0, Number.POSITIVE_INFINITY];
  for (let square = 0; square < tiles.length; square++) {
    const [x, y] = centreOf(mesh, square);
    // Rounded, so that a tie is a tie on every machine.
    const distance = Math.round(100 * Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2));
    if (tiles[square] && distance < least) [nearest, least] = [square, distance];
  }
  return nearest;
}

/** The tile that water is first offered to. */
export function firstSource(board: Puzzle): Square {
  return board.mode === "tap" ? board.tap : middleOf(board);
}

/** Explores outwards from `source`. In Tap that tile takes water only if it opens upwards, to the tap. */
export function wetting(board: Puzzle, source = firstSource(board)): Wetting {
  const { length } = board.tiles;
  const distance = new Int32Array(length).fill(DRY);
  const inlets = new Uint8Array(length);
  if (board.mode === "tap") inlets[source] = board.tiles[source] & NORTH;
  if (!(board.mode === "tap" ? inlets[source] : board.tiles[source])) return { distance, inlets, count: 0 };

  distance[source] = 0;
  const mesh = meshOf(board.grid);
  const reached = [source];
  for (const square of reached) {
    for (let side = 1; side <= board.tiles[square]; side *= 2) {
      const next = joinedOn(mesh, board.tiles, square, side);
      if (next === NOWHERE) continue;
      if (distance[next] === DRY) {
        distance[next] = distance[square] + 1;
        reached.push(next);
      }
      if (distance[next] > distance[square]) inlets[next] |= mesh.opposite(square, side);
    }
  }
  return { distance, inlets, count: reached.length };
}

/**
 * Tap is solved when water reaches the drain; Net when no end is open and every tile is joined to every other. The
 * search for an open end starts at `near`, because on a big board one is soonest found where the player is working.
 */
export function isSolved(board: Puzzle, near: Square = 0): boolean {
  const { tiles } = board;
  if (board.mode === "tap") {
    const last = drainSquare(board);
    return (tiles[last] & SOUTH) !== 0 && wetting(board).distance[last] !== DRY;
  }
  const mesh = meshOf(board.grid);
  for (let ahead = 0; ahead < tiles.length; ahead++) {
    const square = (near + ahead) % tiles.length;
    for (let side = 1; side <= tiles[square]; side *= 2) {
      if (tiles[square] & side && joinedOn(mesh, tiles, square, side) === NOWHERE) return false;
    }
  }
  return wetting(board, Math.max(0, tiles.findIndex(Boolean))).count === tileCount(board);
}

/** How many squares hold a tile. */
export function tileCount({ tiles }: Puzzle): number {
  return tiles.reduce((count, mask) => (mask ? count + 1 : count), 0);
}
