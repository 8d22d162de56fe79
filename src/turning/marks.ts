import { NOWHERE, type Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import type { Mask } from "../pipes/side.ts";
import type { Puzzle, Tiles } from "./board.ts";

/** What a player may note on the edge between two tiles. Saved commands depend on the order. */
export const MARKS = ["none", "joined", "apart"] as const;

export type Mark = (typeof MARKS)[number];

/** Each tile's sides that have either mark. A mark is listed by the tiles on both its sides. */
export type Marks = Readonly<Record<"joined" | "apart", Readonly<Uint8Array>>>;

/** An edge, named from one of its two tiles. */
export interface TileSide {
  readonly square: Square;
  readonly side: Mask;
}

export function noMarks({ tiles }: Puzzle): Marks {
  const none = new Uint8Array(tiles.length);
  return { joined: none, apart: none };
}

/** The sides of a tile that have another tile beyond them and no wall. Only these can be joined, or marked. */
export function openSides({ grid, tiles }: Puzzle, square: Square): Mask {
  const mesh = meshOf(grid);
  let sides = 0;
  for (const { side } of mesh.slotOf(square).edges) {
    const next = mesh.neighbour(square, side);
    if (next !== NOWHERE && tiles[next]) sides |= side;
  }
  return sides;
}

export function markAt({ joined, apart }: Marks, { square, side }: TileSide): Mark {
  return joined[square] & side ? "joined" : apart[square] & side ? "apart" : "none";
}

export function withMark(marks: Marks, { grid }: Puzzle, { square, side }: TileSide, mark: Mark): Marks {
  const mesh = meshOf(grid);
  const [next, facing] = [mesh.beyond(square, side), mesh.opposite(square, side)];
  const set = (kind: keyof Marks) => {
    const sides = marks[kind].slice();
    sides[square] = mark === kind ? sides[square] | side : sides[square] & ~side;
    sides[next] = mark === kind ? sides[next] | facing : sides[next] & ~facing;
    return sides;
  };
  return { joined: set("joined"), apart: set("apart") };
}

/** The marks that a solution disagrees with, each once. */
export function wrongMarks({ joined, apart }: Marks, { grid }: Puzzle, solution: Tiles): TileSide[] {
  const mesh = meshOf(grid);
  return [...solution.entries()].flatMap(([square, mask]) => {
    const wrong = (joined[square] & ~mask) | (apart[square] & mask);
    const edges = wrong ? mesh.slotOf(square).edges : [];
    return edges.filter(({ side, bearing }) => wrong & side && bearing < 180).map(({ side }) => ({ square, side }));
  });
}
