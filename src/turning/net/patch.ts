import { NOWHERE, type Square } from "../../pipes/grid.ts";
import type { Mask } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { barredSides } from "./glance.ts";
import type { Notes } from "./notes.ts";
import { FITTING, isSettled, shut } from "./ways.ts";

/**
 * Makes a puzzle of so many tiles round a square of a solved tree, taking the rest as known, at a cost that does not
 * grow with the board. The notes must know of no walls and have no tile unsettled. Returns the squares, nearest first.
 */
export function openPatch(
  notes: Notes,
  tiles: Tiles,
  walls: Tiles | undefined,
  centre: Square,
  size: number,
): Square[] {
  const { links, ways, groups } = notes;
  notes.forget(tiles.length, true);
  const patch = [centre];
  notes.open(centre, tiles[centre]);
  for (let at = 0; at < patch.length; at++) {
    for (let way = 0; way < 4; way++) {
      const next = links[patch[at] * 4 + way];
      if (next === NOWHERE || !isSettled(ways[next])) continue;
      if (patch.length < size) {
        notes.open(next, tiles[next]);
        patch.push(next);
      } else groups.isolate(next, tiles[next]);
    }
  }
  for (let at = 0; at < patch.length; at++) {
    const square = patch[at];
    const known =
      settledSides(notes, square) | barredSides(links, tiles, square, groups.count) | (walls?.[square] ?? 0);
    notes.keep(square, FITTING[(known & tiles[square]) | shut(known & ~tiles[square])], known);
  }
  return patch;
}

function settledSides({ links, ways }: Notes, square: Square): Mask {
  let sides = 0;
  for (let way = 0; way < 4; way++) {
    const next = links[square * 4 + way];
    if (next !== NOWHERE) sides |= Number(isSettled(ways[next])) << way;
  }
  return sides;
}
