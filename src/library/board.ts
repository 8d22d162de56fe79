// Boards as programs see them. Their `mode` has been one of four since the first release, and programs switch on it.
import { type Board as AnyBoard, isLevel } from "../game/families.ts";
import { USUAL_TERMS } from "../laying/duel/terms.ts";
import type { Level as AnyLevel } from "../laying/level.ts";
import type { Puzzle } from "../turning/board.ts";

/** A board to lay pipe on. A duel's is a Rush board that has `duel`, as a bonus round's has `drop`. */
export interface Level extends AnyLevel {
  readonly mode: "rush" | "campaign";
}

export type Board = Level | Puzzle;

/** @internal */
export function toLibrary(board: AnyBoard): Board {
  return board.mode === "duel" ? { ...board, mode: "rush", duel: board.duel ?? USUAL_TERMS } : (board as Board);
}

/** @internal */
export function fromLibrary(board: Board): AnyBoard {
  if (typeof board?.mode !== "string") throw new TypeError("Expected a board, as readBoards or generate gives.");
  return isLevel(board) && board.duel ? { ...board, mode: "duel" } : board;
}

/** @internal */
export function levelIn(board: Board): AnyLevel {
  const own = fromLibrary(board);
  if (isLevel(own)) return own;
  throw new TypeError(`Expected a Rush or Campaign board, but this is a ${board.mode} board.`);
}

/** @internal */
export function puzzleIn(board: Board): Puzzle {
  const own = fromLibrary(board);
  if (!isLevel(own)) return own;
  throw new TypeError(`Expected a Tap or Net board, but this is a ${board.mode} board.`);
}
