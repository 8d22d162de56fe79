import type { Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import type { Work } from "../pipes/work.ts";
import type { Puzzle, Tiles } from "./board.ts";
import type { TurningGame } from "./game.ts";
import { type TileSide, wrongMarks } from "./marks.ts";
import { falseClaims } from "./net/possible.ts";

/** The fewest turns, each by one side, that take a board's tiles to another lie. */
export function turnsBetween({ grid, tiles }: Puzzle, to: Tiles): number {
  const mesh = meshOf(grid);
  return tiles.reduce((sum, mask, square) => sum + Math.abs(mesh.stepsBetween(square, mask, to[square]) as number), 0);
}

export interface Mistakes {
  readonly tiles: readonly Square[];
  readonly marks: readonly TileSide[];
}

/**
 * What the player has vouched for, by locking, turning or marking it, that is so in no solution. Other wrong tiles are
 * just not done yet. `solution` is any one of them.
 */
export function* mistakesOf({ start, board, locked, marks }: TurningGame, solution: Tiles): Work<Mistakes> {
  const mesh = meshOf(board.grid);
  const tiles = [...board.tiles.entries()]
    .filter(([square, mask]) => mask !== solution[square] && (locked[square] || mask !== start.tiles[square]))
    .map(([square, open]) => ({ square, sides: mesh.slotOf(square).all, open }));
  const edges = wrongMarks(marks, board, solution).map(({ square, side }) => ({
    square,
    sides: side,
    open: marks.joined[square],
  }));
  const claims = [...tiles, ...edges];
  const untrue = new Set(board.mode === "net" ? yield* falseClaims(board, claims) : claims);
  return {
    tiles: tiles.filter((claim) => untrue.has(claim)).map(({ square }) => square),
    marks: edges.filter((claim) => untrue.has(claim)).map(({ square, sides }) => ({ square, side: sides })),
  };
}
