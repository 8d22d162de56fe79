import type { Command } from "../game/families.ts";
import { isLevel } from "../game/families.ts";
import { hintText } from "../messages/explanation.ts";
import { UNSOLVED } from "../messages/puzzle-help.ts";
import { finish } from "../pipes/work.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TurningGame } from "../turning/game.ts";
import { commandsFor } from "../turning/hint.ts";
import { bestSolution, hintFor } from "../turning/solution.ts";
import { type Game, matchOf } from "./game.ts";

export interface Hint {
  readonly square: number;
  /** Why, in the game's words, with a line for each step of the reasoning. */
  readonly text: string;
  /** Applying these in order carries it out. */
  readonly commands: readonly Command[];
}

/** Worked out once for a game, since its start never changes. */
const SOLUTIONS = new WeakMap<Puzzle, Puzzle | undefined>();

/** The next tile of a puzzle to put right, and undefined once it is solved. A hint marks the game assisted. */
export function hint(game: Game): Hint | undefined {
  const match = matchOf(game);
  if (isLevel(match.start.board)) throw new TypeError(`Expected a Tap or Net game, but this is ${game.board.mode}.`);
  const puzzle = match.game as TurningGame;
  if (puzzle.solved) return undefined;
  if (!SOLUTIONS.has(puzzle.start)) SOLUTIONS.set(puzzle.start, finish(bestSolution(puzzle.start))?.board);
  const solution = SOLUTIONS.get(puzzle.start);
  if (!solution) throw new RangeError(UNSOLVED.none);
  match.noteHelp();
  const found = finish(hintFor(puzzle, solution));
  return found && { square: found.square, text: hintText(puzzle.board, found), commands: commandsFor(puzzle, found) };
}
