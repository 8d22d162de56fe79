// Board text as the game itself writes it, for saves and its own levels. It needs no solver and no other game's format.

import { type Board, isLevel, isTurning } from "../../game/families.ts";
import { FormatError } from "../parsing/error.ts";
import { checkSize, PLAY_LIMIT } from "../parsing/limits.ts";
import { Lines, uncommented } from "../parsing/lines.ts";
import { readBoardText } from "./board-text.ts";
import { writeLevel } from "./level-text.ts";
import { writePuzzle } from "./puzzle-text.ts";
import { writeRoute } from "./route-text.ts";

export function readOwnText(text: string): Board {
  const lines = new Lines(uncommented(text));
  if (!lines.next) throw new FormatError("There is no board.");
  return readBoardText(lines, lines.next, (_, usual) => ({ board: usual() })).board;
}

export function writeOwnText(board: Board): string {
  if (isLevel(board)) return writeLevel(board);
  return isTurning(board) ? writePuzzle(board) : writeRoute(board);
}

/** Refuses a board too big to play. */
export function checkPlayable(board: Board): void {
  checkSize(board.grid, PLAY_LIMIT);
}
