// Boards as programs see them, and as docs/library.md promises: a `Board` has one of four modes.
import { isLevel, type Board as OwnBoard } from "../game/families.ts";
import { USUAL_TERMS } from "../laying/duel/terms.ts";
import type { Level as AnyLevel } from "../laying/level.ts";
import type { RouteBoard } from "../laying/route/board.ts";
import type { Puzzle } from "../turning/board.ts";

/** A board to lay pipe on. A duel's is a Rush board that has `duel`, as a bonus round's has `drop`. */
export interface Level extends AnyLevel {
  readonly mode: "rush" | "campaign";
}

export type Board = Level | Puzzle;

export type { RouteBoard };

/** Any board at all. Route came later, and is kept out of `Board` so that a switch over those four stays complete. */
export type AnyBoard = Board | RouteBoard;

/** @internal */
export function toLibrary<Given extends AnyBoard = Board>(board: OwnBoard): Given {
  return (board.mode === "duel" ? { ...board, mode: "rush", duel: board.duel ?? USUAL_TERMS } : board) as Given;
}

/** @internal */
export function fromLibrary(board: AnyBoard): OwnBoard {
  if (typeof board?.mode !== "string") throw new TypeError("Expected a board, as readBoards or generate gives.");
  return isLevel(board) && board.duel ? { ...board, mode: "duel" } : board;
}

/** @internal */
export function levelIn(board: AnyBoard): AnyLevel {
  const own = fromLibrary(board);
  if (isLevel(own)) return own;
  throw new TypeError(`Expected a Rush or Campaign board, but this is a ${board.mode} board.`);
}

/** @internal */
export function puzzleIn(board: AnyBoard): Puzzle | RouteBoard {
  const own = fromLibrary(board);
  if (!isLevel(own)) return own;
  throw new TypeError(`Expected a Tap, Net or Route board, but this is a ${board.mode} board.`);
}
