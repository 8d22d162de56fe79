import { laidOn, type RouteBoard } from "../../laying/route/board.ts";
import type { Square } from "../../pipes/grid.ts";
import { type LevelBrush, paintLevel } from "./level-brushes.ts";

export const ROUTE_BRUSHES = [
  "answer",
  "clue",
  "blocked",
  "source",
  "drain",
  "fixed",
  "one-way",
  "tunnel",
  "erase",
] as const;

export type RouteBrush = (typeof ROUTE_BRUSHES)[number];

/** The answer is drawn in loose pipe, which is the tray's. Pipe that is drawn is taken from the tray while that has it. */
export function paintRoute(board: RouteBoard, brush: RouteBrush, trail: readonly Square[]): RouteBoard {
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
