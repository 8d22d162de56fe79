// Turns that follow from what the player has said, with no look at the solution.

import type { Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import { limbCount, type Mask, TURNS } from "../pipes/side.ts";
import type { TurningGame } from "./game.ts";
import { openSides } from "./marks.ts";

/** The different ways that a tile can lie, the nearest first. A locked tile has only one. */
function waysOf({ board, locked }: TurningGame, square: Square): Mask[] {
  const mesh = meshOf(board.grid);
  const turns = locked[square] ? [0] : TURNS;
  return [...new Set(turns.map((steps) => mesh.turn(square, board.tiles[square], steps)))];
}

/** The sides of a tile at which a neighbour points, and those beyond which is a locked tile. */
function neighboursOf({ board, locked }: TurningGame, square: Square, open: Mask) {
  const mesh = meshOf(board.grid);
  let [pointing, held] = [0, 0];
  for (const { side } of mesh.slotOf(square).edges) {
    if (!(open & side)) continue;
    const next = mesh.beyond(square, side);
    if (board.tiles[next] & mesh.opposite(square, side)) pointing |= side;
    if (locked[next]) held |= side;
  }
  return { pointing, held };
}

/** The ways that agree with a tile's marks, its locked neighbours, and the border, walls and holes. */
export function waysLeft(game: TurningGame, square: Square): Mask[] {
  const { joined, apart } = game.marks;
  const open = openSides(game.board, square);
  const { pointing, held } = neighboursOf(game, square, open);
  const needed = joined[square] | (held & pointing);
  const barred = ~open | apart[square] | (held & ~pointing);
  return waysOf(game, square).filter((way) => (way & needed) === needed && !(way & barred));
}

/**
 * The best way for a tile to have limbs on `sides`, if it can: one that is left if there is any, and of those the one
 * that meets the most pipes. A tile that has them already stays as it is.
 */
export function wayToJoin(game: TurningGame, square: Square, sides: Mask): Mask | undefined {
  const reaches = (way: Mask) => (way & sides) === sides;
  const now = game.board.tiles[square];
  const left = waysLeft(game, square).filter(reaches);
  const ways = left.length > 0 ? left : waysOf(game, square).filter(reaches);
  if (ways.includes(now)) return now;
  const { pointing } = neighboursOf(game, square, openSides(game.board, square));
  return ways.sort((a, b) => limbCount(b & pointing) - limbCount(a & pointing))[0];
}
