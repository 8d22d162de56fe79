// What the editor does to a Route board that it does to no other.
import { glyphOf } from "../../formats/boards/glyph.ts";
import { ROUTE_LIMIT } from "../../formats/parsing/limits.ts";
import type { Verdict } from "../../game/verdict.ts";
import { PIPES } from "../../laying/piece.ts";
import {
  countIn,
  inTrayOrder,
  isRouteSolved,
  laidOn,
  ROUTE_DIFFICULTIES,
  type RouteBoard,
  withAllLifted,
  withAnswer,
} from "../../laying/route/board.ts";
import { generateRoute, withEnoughClues } from "../../laying/route/generate.ts";
import { FIELDS, REMEDIES } from "../../messages/editor.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Field } from "./fields.ts";
import { type LevelBrush, paintLevel } from "./level-brushes.ts";
import type { Remedy } from "./remedies.ts";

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

export function trayFields(board: RouteBoard): Field[] {
  return PIPES.map((mask) => ({
    type: "number",
    label: FIELDS.inTray(glyphOf(mask)),
    value: countIn(board.tray, mask),
    range: [0, board.pieces.length, 1],
    set: (count = 0) => ({
      ...board,
      tray: inTrayOrder([...board.tray.filter((other) => other !== mask), ...Array(count).fill(mask)]),
    }),
  }));
}

export function routeRemedies(
  board: RouteBoard,
  verdict: Verdict | undefined,
  atOnce: (label: string, change: () => RouteBoard) => Remedy,
): Remedy[] {
  const remedies: Remedy[] = [];
  const found = verdict && "solution" in verdict && verdict.solution.mode === "route" ? verdict.solution : undefined;
  const answer = isRouteSolved(board) ? board : found && withAnswer(board, found);
  const isFair = verdict?.kind === "solvable" && verdict.difficulty !== undefined;
  if (answer && found && !isFair)
    remedies.push({ label: REMEDIES.clues, advised: true, work: (seed) => withEnoughClues(answer, seed) });
  if (answer && answer !== board) remedies.push(atOnce(REMEDIES.solve, () => answer));
  if (laidOn(board).length > 0)
    remedies.push({ ...atOnce(REMEDIES.lift, () => withAllLifted(board)), advised: isFair });
  const { width, height } = board.grid;
  const fills = ROUTE_DIFFICULTIES.map(
    (difficulty): Remedy => ({
      label: REMEDIES.fill(difficulty),
      *work(seed) {
        if (Math.min(width, height) < 3 || Math.max(width, height) > ROUTE_LIMIT.side) return undefined;
        return { ...board, ...(yield* generateRoute({ seed, size: { width, height }, difficulty })).board };
      },
    }),
  );
  return [...remedies, ...fills];
}
