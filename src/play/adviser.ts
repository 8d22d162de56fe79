import type { Square } from "../pipes/grid.ts";
import type { Work } from "../pipes/work.ts";
import type { Puzzle } from "../turning/board.ts";
import { mistakesOf, turnsBetween } from "../turning/compare.ts";
import type { TurningGame } from "../turning/game.ts";
import type { Hint } from "../turning/hint.ts";
import { netHint } from "../turning/net/hint.ts";
import { solveNet } from "../turning/net/solve.ts";
import { tapHint } from "../turning/tap/hint.ts";
import { solveTap } from "../turning/tap/solve.ts";
import { counted } from "./words/figures.ts";
import { hintSentence } from "./words/hints.ts";

export interface Solution {
  readonly board: Puzzle;
  readonly par: number;
  /** Whether a Net has other solutions too. */
  readonly several?: boolean;
}

/** Help that is on show until the next move. */
export interface Advice {
  readonly sentence: string;
  readonly hint?: Hint;
  readonly mistakes?: readonly Square[];
  /** The solution, drawn in place of the board. */
  readonly shown?: Puzzle;
}

export function* solutionOf(start: Puzzle): Work<Solution | undefined> {
  if (start.mode === "tap") return yield* solveTap(start);
  const { board, solutions } = yield* solveNet(start);
  return board && { board, par: turnsBetween(start.tiles, board.tiles), several: solutions > 1 };
}

export function* hintAdvice({ board, locked }: TurningGame, solution: Solution, viewTurn: number): Work<Advice> {
  const hint = yield* board.mode === "tap" ? tapHint(board) : netHint(board, locked, solution.board.tiles);
  return {
    hint,
    sentence: hint ? hintSentence(hint, board.tiles[hint.square], viewTurn) : "There is nothing left to turn.",
  };
}

export function checkAdvice(game: TurningGame, solution: Solution): Advice {
  const mistakes = mistakesOf(game, solution.board.tiles);
  if (mistakes.length === 0) return { sentence: "No mistakes among the tiles you have turned or locked." };
  const against = solution.several ? " against one of this board's several solutions" : "";
  return { mistakes, sentence: `${counted(mistakes.length, "mistake")} marked${against}.` };
}

export function revealAdvice({ board }: Solution): Advice {
  return { shown: board, sentence: "This is the solution. Any move brings your own board back." };
}
