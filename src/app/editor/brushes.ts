import { type Board, isLevel } from "../../game/families.ts";
import type { Square } from "../../pipes/grid.ts";
import { LEVEL_BRUSHES, type LevelBrush, paintLevel } from "./level-brushes.ts";
import { NET_BRUSHES, type PuzzleBrush, paintPuzzle, TAP_BRUSHES } from "./puzzle-brushes.ts";

export type Brush = LevelBrush | PuzzleBrush;

export function brushesFor(board: Board): readonly Brush[] {
  if (isLevel(board)) return LEVEL_BRUSHES;
  return board.mode === "net" ? NET_BRUSHES : TAP_BRUSHES;
}

/** `brush` is one of the board's own. */
export function paint(board: Board, brush: Brush, trail: readonly Square[]): Board {
  return isLevel(board)
    ? paintLevel(board, brush as LevelBrush, trail)
    : paintPuzzle(board, brush as PuzzleBrush, trail);
}
