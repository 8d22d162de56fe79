import type { Command } from "../game/families.ts";
import { isLevel } from "../game/families.ts";
import type { Match } from "../game/match.ts";
import { commandFor, type RouteGame } from "../laying/route/game.ts";
import { routeHint } from "../laying/route/hint.ts";
import { type RouteAnswer, solveRoute } from "../laying/route/solve.ts";
import { hintText, routeHintText } from "../messages/explanation.ts";
import { UNSOLVED } from "../messages/hints.ts";
import { finish } from "../pipes/work.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TurningGame } from "../turning/game.ts";
import { commandsFor } from "../turning/hint.ts";
import { bestSolution, hintFor } from "../turning/solution.ts";
import type { AnyBoard, RouteBoard } from "./board.ts";
import type { Game } from "./game.ts";
import { seatedAt } from "./game.ts";

export interface Hint {
  readonly square: number;
  /** Why, in the game's words, with a line for each step of the reasoning. */
  readonly text: string;
  /** Applying these in order carries it out. */
  readonly commands: readonly Command[];
}

/** Worked out once for a game, since its start never changes. */
const SOLUTIONS = new WeakMap<Puzzle, Puzzle | undefined>();
const ANSWERS = new WeakMap<RouteBoard, RouteAnswer>();

/** The next square of a puzzle to put right, and undefined once it is solved. A hint marks the game assisted. */
export function hint(game: Game<AnyBoard>): Hint | undefined {
  const { match } = seatedAt(game);
  if (isLevel(match.start.board))
    throw new TypeError(`Expected a Tap, Net or Route game, but this is ${game.board.mode}.`);
  if (match.start.board.mode === "route") return hintInRoute(match);
  const puzzle = match.game as TurningGame;
  if (puzzle.solved) return undefined;
  if (!SOLUTIONS.has(puzzle.start)) SOLUTIONS.set(puzzle.start, finish(bestSolution(puzzle.start))?.board);
  const solution = SOLUTIONS.get(puzzle.start);
  if (!solution) throw new RangeError(UNSOLVED.none);
  match.noteHelp();
  const found = finish(hintFor(puzzle, solution));
  return found && { square: found.square, text: hintText(puzzle.board, found), commands: commandsFor(puzzle, found) };
}

function hintInRoute(match: Match): Hint | undefined {
  const { start, board, solved } = match.game as RouteGame;
  if (solved) return undefined;
  const answer = ANSWERS.get(start) ?? finish(solveRoute(start));
  ANSWERS.set(start, answer);
  if (!answer.board) throw new RangeError(UNSOLVED.none);
  match.noteHelp();
  const found = finish(routeHint(board, answer));
  return found && { square: found.square, text: routeHintText(board, found), commands: [commandFor(found)] };
}
