import type { Work } from "../../pipes/work.ts";
import type { NetBoard } from "../board.ts";
import { loopsImplied } from "./limbs.ts";
import { linksOf } from "./links.ts";
import { Notes } from "./notes.ts";
import { reason, STRIDE, unsettledOf } from "./reason.ts";
import { firstOf, isSettled, only } from "./ways.ts";

export interface NetAnswer {
  /** 2 stands for two or more. */
  readonly solutions: 0 | 1 | 2;
  /** The board solved, if it can be. */
  readonly board?: NetBoard;
}

export function* solveNet(board: NetBoard): Work<NetAnswer> {
  const loops = loopsImplied(board.tiles);
  if (loops < 0 || !Number.isInteger(loops)) return { solutions: 0 };
  const notes = new Notes(linksOf(board.grid), board.tiles);
  yield* reason(notes, "hard");
  const order = unsettledOf(notes);
  const guesses: [number, number][] = [];
  let solved: NetBoard | undefined;
  for (let at = 0, steps = 1; ; steps++) {
    while (notes.follow(STRIDE)) yield 0.5;
    if (steps % 64 === 0) yield 0.5;
    if (!notes.broken && notes.unsettled > 0) {
      while (isSettled(notes.ways[order[at]])) at++;
      const mask = firstOf(notes.ways[order[at]]);
      guesses.push([at, mask]);
      notes.suppose(order[at], mask);
      continue;
    }
    if (!notes.broken) {
      if (solved) return { solutions: 2, board: solved };
      solved = { ...board, tiles: new Uint8Array(notes.ways.map(firstOf)) };
    }
    const guess = guesses.pop();
    if (!guess) return solved ? { solutions: 1, board: solved } : { solutions: 0 };
    notes.retract();
    at = guess[0];
    notes.keep(order[at], ~only(guess[1]));
  }
}
