import { type Board, isLevel } from "../../game/families.ts";
import type { Square } from "../../pipes/grid.ts";
import { LEVEL_BRUSHES, type LevelBrush, paintLevel } from "./level-brushes.ts";
import { NET_BRUSHES, type PuzzleBrush, paintPuzzle, TAP_BRUSHES } from "./puzzle-brushes.ts";
import { paintRoute, ROUTE_BRUSHES, type RouteBrush } from "./route-brushes.ts";

export type Brush = LevelBrush | RouteBrush | PuzzleBrush;

export function brushesFor(board: Board): readonly Brush[] {
  if (isLevel(board)) return LEVEL_BRUSHES;
  if (board.mode === "route") return ROUTE_BRUSHES;
  return board.mode === "net" ? NET_BRUSHES : TAP_BRUSHES;
}

/** `brush` is one of the board's own. */
export function paint(board: Board, brush: Brush, trail: readonly Square[]): Board {
  if (board.mode === "route") return paintRoute(board, brush as RouteBrush, trail);
  return isLevel(board)
    ? paintLevel(board, brush as LevelBrush, trail)
    : paintPuzzle(board, brush as PuzzleBrush, trail);
}
