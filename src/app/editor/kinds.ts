import { type Board, isLevel, offered } from "../../game/families.ts";

export const BOARD_KINDS = offered({
  campaign: true,
  rush: true,
  bonus: true,
  route: true,
  tap: true,
  net: true,
  duel: false,
});

/** What the editor can make. */
export type BoardKind = (typeof BOARD_KINDS)[number];

export function kindOfBoard(board: Board): BoardKind {
  if (!isLevel(board)) return board.mode;
  return board.drop ? "bonus" : board.mode === "campaign" ? "campaign" : "rush";
}
