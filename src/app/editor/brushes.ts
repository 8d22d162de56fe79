import { type Board, isLevel } from "../../game/families.ts";
import { laidOn, type RouteBoard } from "../../laying/route/board.ts";
import type { Square } from "../../pipes/grid.ts";
import { LEVEL_BRUSHES, type LevelBrush, paintLevel } from "./level-brushes.ts";
import { NET_BRUSHES, type PuzzleBrush, paintPuzzle, TAP_BRUSHES } from "./puzzle-brushes.ts";

const ROUTE_BRUSHES = ["answer", "clue", "blocked", "source", "drain", "fixed", "one-way", "tunnel", "erase"] as const;

type RouteBrush = (typeof ROUTE_BRUSHES)[number];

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

/** The answer is drawn in loose pipe, which is the tray's. Pipe that is drawn is taken from the tray while that has it. */
function paintRoute(board: RouteBoard, brush: RouteBrush, trail: readonly Square[]): RouteBoard {
  if (brush === "clue") {
    const kind = board.pieces[trail[0]].kind === "fixed" ? "pipe" : "fixed";
    const swaps = (square: Square) => trail.includes(square) && ["pipe", "fixed"].includes(board.pieces[square].kind);
    return { ...board, pieces: board.pieces.map((piece, square) => (swaps(square) ? { ...piece, kind } : piece)) };
  }
  const painted = paintLevel(board, brush === "answer" ? "pipe" : (brush satisfies LevelBrush), trail);
  // A line that is drawn over a clue leaves it one.
  const keeps = (square: Square) =>
    brush === "answer" && trail.length > 1 && board.pieces[square].mask === painted.pieces[square].mask;
  const pieces = painted.pieces.map((piece, square) => (keeps(square) ? board.pieces[square] : piece));
  const tray = [...board.tray];
  for (const { square, mask } of laidOn({ ...board, pieces })) {
    if (!board.pieces[square].mask && tray.includes(mask)) tray.splice(tray.indexOf(mask), 1);
  }
  return { ...painted, pieces, tray };
}
