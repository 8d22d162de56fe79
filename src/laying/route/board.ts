import type { Grid, Size, Square } from "../../pipes/grid.ts";
import type { Mask } from "../../pipes/side.ts";
import { plumbingOf, springOf, traceLevel } from "../flow.ts";
import { lineOf } from "../line.ts";
import { EMPTY, PIPES, type Piece, takesPiece } from "../piece.ts";

/** A Route puzzle, at any point of its solving. Pieces of the kind `pipe` came from the tray, and can go back to it. */
export interface RouteBoard {
  readonly mode: "route";
  readonly name?: string;
  /** One line of advice, shown under the board. */
  readonly note?: string;
  readonly grid: Grid;
  readonly pieces: readonly Piece[];
  /** The shapes still to lay. */
  readonly tray: readonly Mask[];
}

export const ROUTE_DIFFICULTIES = ["easy", "medium", "hard"] as const;

export type RouteDifficulty = (typeof ROUTE_DIFFICULTIES)[number];

/** A shape on a square. */
export interface Placing {
  readonly square: Square;
  readonly mask: Mask;
}

/** Shapes in the order that a tray shows them. */
export function inTrayOrder(masks: readonly Mask[]): Mask[] {
  return PIPES.flatMap((shape) => masks.filter((mask) => mask === shape));
}

export function countInTray(tray: readonly Mask[], shape: Mask): number {
  return tray.filter((mask) => mask === shape).length;
}

/** The pieces that have been laid from the tray. */
export function laidOn({ pieces }: RouteBoard): Placing[] {
  return pieces.flatMap(({ kind, mask }, square) => (kind === "pipe" ? [{ square, mask }] : []));
}

/** The puzzle itself: the board with all that has been laid back in the tray. */
export function withAllLifted(board: RouteBoard): RouteBoard {
  const tray = inTrayOrder([...board.tray, ...laidOn(board).map(({ mask }) => mask)]);
  return { ...board, pieces: board.pieces.map((piece) => (piece.kind === "pipe" ? EMPTY : piece)), tray };
}

/** The board with all that has been laid made part of it. */
export function withAllFixed(board: RouteBoard): RouteBoard {
  const pieces = board.pieces.map((piece): Piece => (piece.kind === "pipe" ? { ...piece, kind: "fixed" } : piece));
  return { ...board, pieces };
}

/** Whether a piece is one that the water has to fill. */
export function mustFill({ kind, mask }: Piece): boolean {
  return mask !== 0 && kind !== "source" && kind !== "drain";
}

/** The pipes that the water would not fill, or would fill only one way, if it ran now. */
export function pipesLeftDry(board: RouteBoard): Square[] {
  const { wet } = lineOf(plumbingOf(board), springOf(board));
  return board.pieces.flatMap((piece, square) => (mustFill(piece) && wet[square] !== piece.mask ? [square] : []));
}

/** Why a board that looks finished is not, and the squares to blame. */
export function shortfallOf(board: RouteBoard): { why: "leaks" | "dry" | "early"; squares: Square[] } | undefined {
  const { end, from } = traceLevel(board).stop;
  if (end !== "drain") return board.tray.length === 0 ? { why: "leaks", squares: [from.square] } : undefined;
  const squares = pipesLeftDry(board);
  if (squares.length > 0) return { why: "dry", squares };
  return board.tray.length > 0 ? { why: "early", squares } : undefined;
}

export function isRouteSolved(board: RouteBoard): boolean {
  return board.tray.length === 0 && !shortfallOf(board);
}

/** The puzzle with a solution's pieces laid on it, where they can be lifted again. */
export function withAnswer(board: RouteBoard, solution: RouteBoard): RouteBoard {
  const pieces = board.pieces.map((piece, square): Piece => {
    const { mask } = solution.pieces[square];
    return takesPiece(piece) ? (mask ? { kind: "pipe", mask } : EMPTY) : piece;
  });
  return { ...board, pieces, tray: [] };
}

export const ROUTE_SIZE: Size = { width: 7, height: 7 };
