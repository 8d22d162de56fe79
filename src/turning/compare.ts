import type { Square } from "../pipes/grid.ts";
import { quartersBetween } from "../pipes/side.ts";
import type { Tiles } from "./board.ts";
import type { TurningGame } from "./game.ts";

/** The fewest quarter turns that take one lie of a board's tiles to another. */
export function turnsBetween(from: Tiles, to: Tiles): number {
  return from.reduce((sum, mask, square) => sum + Math.abs(quartersBetween(mask, to[square]) as number), 0);
}

/** The wrong tiles that the player has vouched for, by locking or turning them. The rest are just not done yet. */
export function mistakesOf({ start, board, locked }: TurningGame, solution: Tiles): Square[] {
  return [...solution.keys()].filter((square) => {
    const mask = board.tiles[square];
    return mask !== solution[square] && (locked[square] || mask !== start.tiles[square]);
  });
}
