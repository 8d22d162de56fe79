import { NOWHERE, neighbour, type Square } from "../../pipes/grid.ts";
import { SIDES } from "../../pipes/side.ts";
import { trace } from "../flow.ts";
import { sparesLine, type Target, withRocks } from "./room.ts";

/**
 * The squares for a shot's rocks: the nearest to the end of the line that spare it, and loose pipe before bare board.
 * Nothing is left to chance, so whoever knows the board knows where they will fall. There may be fewer than `rocks`.
 */
export function aim(board: Target, marked: readonly Square[], rocks: number): Square[] {
  const steps = new Map([[trace(board, board.head).stop.from.square, 0]]);
  for (const [square, taken] of steps) {
    for (const next of SIDES.map((side) => neighbour(board.grid, square, side))) {
      if (next !== NOWHERE && !steps.has(next)) steps.set(next, taken + 1);
    }
  }
  const remoteness = ([square, taken]: [Square, number]) => taken - Number(board.pieces[square].kind === "pipe");
  const targets: Square[] = [];
  let struck = withRocks(board, marked);
  for (const [square] of [...steps].sort((a, b) => remoteness(a) - remoteness(b))) {
    if (targets.length >= rocks) break;
    if (!sparesLine(struck, square)) continue;
    targets.push(square);
    struck = withRocks(struck, [square]);
  }
  return targets;
}
