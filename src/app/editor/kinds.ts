import { type Board, isLevel } from "../../game/families.ts";

export const BOARD_KINDS = ["campaign", "rush", "bonus", "route", "tap", "net"] as const;

/** What the editor can make. */
export type BoardKind = (typeof BOARD_KINDS)[number];

export function kindOfBoard(board: Board): BoardKind {
  if (!isLevel(board)) return board.mode;
  return board.drop ? "bonus" : board.mode === "campaign" ? "campaign" : "rush";
}
