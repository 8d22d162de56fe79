import { readPackLevel } from "../../formats/boards/pack.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { type Board, isTurning } from "../../game/families.ts";
import { KIND_NAMES } from "../../messages/editor.ts";
import { sizeName } from "../../messages/figures.ts";
import { PACKS } from "../../messages/packs.ts";
import { kindOfBoard } from "./blanks.ts";

/** How many levels that are not yet cleared a pack offers at once, so that one hard level never stops it. */
const CHOICE = 3;

/** Undefined if its text has an error, as a draft's may. */
export function packBoard(text: string): Board | undefined {
  try {
    return readPackLevel(text);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

export function packLevelName(board: Board | undefined): string {
  if (!board) return PACKS.broken;
  return (!isTurning(board) && board.name) || `${KIND_NAMES[kindOfBoard(board)]}, ${sizeName(board.grid)}`;
}

/** Which of a pack's levels may be played, given the stars won in each. */
export function openInPack(stars: readonly number[]): boolean[] {
  let offered = 0;
  return stars.map((won) => won > 0 || offered++ < CHOICE);
}
