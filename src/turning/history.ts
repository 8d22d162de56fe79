// The moves of a turning game, and the checkpoints that a player keeps among them.

import type { Square } from "../pipes/grid.ts";
import { type Moves, type Undoable, withMove } from "../pipes/undo.ts";
import type { Puzzle } from "./board.ts";
import type { Mark, Marks } from "./marks.ts";

export type Change =
  | { readonly type: "turn"; readonly square: Square; readonly steps: number }
  | { readonly type: "lock"; readonly squares: readonly Square[] }
  | { readonly type: "mark"; readonly square: Square; readonly side: number; readonly from: Mark; readonly to: Mark };

/** The history with a change as a new move, or with `more`, as more of the last. */
export function withChange(moves: Moves<Change>, change: Change, more?: boolean): Moves<Change> {
  return more && moves ? withMove(moves.earlier, [...moves.last, change]) : withMove(moves, [change]);
}

/** The history with another change in place of its last, or with none. */
export function withLastChange({ last, earlier }: NonNullable<Moves<Change>>, change?: Change): Moves<Change> {
  return withMove(earlier, [...last.slice(0, -1), ...(change ? [change] : [])]);
}

/** All that a player's moves have made of a puzzle. */
interface Position {
  /** The board as it now lies. */
  readonly board: Puzzle;
  readonly locked: Readonly<Uint8Array>;
  readonly marks: Marks;
  /** Turns so far, each by one side, counted as par counts them. */
  readonly moves: number;
  readonly done: Moves<Change>;
}

/** A position, and the ways to others. */
export interface Progress extends Position, Undoable<Change> {
  /** Positions that the player has kept so as to try something and come back, the latest last. */
  readonly checkpoints: readonly Position[];
}

/** Undo and redo rebuild the list of moves but keep each move, so a position is known by the move that led to it. */
function isAt(done: Moves<Change>, checkpoint: Position | undefined): boolean {
  return checkpoint !== undefined && done?.last === checkpoint.done?.last;
}

/** Whether no move has been made since the latest checkpoint. */
export function isAtCheckpoint({ done, checkpoints }: Progress): boolean {
  return isAt(done, checkpoints.at(-1));
}

/** Whether there is a checkpoint to go back to, other than one that the game is at. */
export function canReturn(game: Progress): boolean {
  return game.checkpoints.length > Number(isAtCheckpoint(game));
}

export function withCheckpoint<Game extends Progress>(game: Game): Game {
  const { board, locked, marks, moves, done } = game;
  return { ...game, checkpoints: [...game.checkpoints, { board, locked, marks, moves, done }] };
}

/**
 * The game at its latest checkpoint. From that one it goes to the one before, and drops the later. What was tried
 * since can be redone, as if it had been undone move by move.
 */
export function backAtCheckpoint<Game extends Progress>(game: Game): Game {
  const checkpoints = isAtCheckpoint(game) ? game.checkpoints.slice(0, -1) : game.checkpoints;
  const checkpoint = checkpoints[checkpoints.length - 1];
  let { done, undone } = game;
  for (; done && !isAt(done, checkpoint); done = done.earlier) undone = withMove(undone, done.last);
  // A player who undid past the checkpoint has moves that do not follow from it.
  return { ...game, ...checkpoint, checkpoints, undone: isAt(done, checkpoint) ? undone : undefined };
}
