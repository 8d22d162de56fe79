import type { Square } from "../../pipes/grid.ts";
import type { Outcome } from "../../pipes/outcome.ts";
import type { Mask } from "../../pipes/side.ts";
import { afterRedo, afterUndo, type Undoable, withMove } from "../../pipes/undo.ts";
import { EMPTY, takesPiece } from "../piece.ts";
import { isRouteSolved, laidOn, type Placing, type RouteBoard } from "./board.ts";

/** What a move did to one square. A mask of 0 is no piece. */
interface Swap {
  readonly square: Square;
  readonly from: Mask;
  readonly to: Mask;
}

/** A Route puzzle being played. */
export interface RouteGame extends Undoable<Swap> {
  readonly start: RouteBoard;
  /** The board as it now lies. */
  readonly board: RouteBoard;
  readonly tick: number;
  /** Pieces laid so far, less those that were undone. */
  readonly moves: number;
  readonly solved: boolean;
}

export type RouteCommand =
  /** A piece that was there goes back to the tray. `more` makes a command part of the move before. */
  | { readonly type: "place"; readonly square: Square; readonly mask: Mask; readonly more?: boolean }
  | { readonly type: "lift"; readonly square: Square; readonly more?: boolean }
  | { readonly type: "undo" | "redo" | "restart" };

export type RouteEvent =
  | { readonly type: "placed" | "lifted"; readonly square: Square; readonly mask: Mask }
  /** The tray has none of the piece that was asked for. */
  | { readonly type: "lacking"; readonly square: Square; readonly mask: Mask }
  /** What is on the square is part of the board. */
  | { readonly type: "stuck"; readonly square: Square }
  | { readonly type: "restarted" | "solved" };

export type RouteOutcome = Outcome<RouteGame, RouteEvent>;

export function startRoute(board: RouteBoard): RouteGame {
  return { start: board, board, tick: 0, moves: 0, done: undefined, undone: undefined, solved: isRouteSolved(board) };
}

/** The command that puts a shape on a square, or with a mask of 0 clears it. */
export function commandFor({ square, mask }: Placing): RouteCommand {
  return mask ? { type: "place", square, mask } : { type: "lift", square };
}

export function advanceRoute(game: RouteGame, ticks: number): RouteOutcome {
  return { game: game.solved ? game : { ...game, tick: game.tick + ticks }, events: [] };
}

/** A command that makes no sense now returns the very same game. */
export function applyRoute(game: RouteGame, command: RouteCommand): RouteOutcome {
  const nothing = { game, events: [] };
  const { done, undone, solved } = game;
  if (solved) return nothing;
  switch (command.type) {
    case "place":
      return command.mask ? change(game, command.square, command.mask, command.more) : nothing;
    case "lift":
      return change(game, command.square, 0, command.more);
    case "undo": {
      if (!done) return nothing;
      const back = done.last.map(({ square, from, to }) => ({ square, from: to, to: from }));
      return perform({ ...game, ...afterUndo(game), moves: game.moves - layings(done.last) }, back);
    }
    case "redo":
      if (!undone) return nothing;
      return perform({ ...game, ...afterRedo(game), moves: game.moves + layings(undone.last) }, undone.last);
    case "restart":
      // The clock runs on, or a restart would be a way to a better time on a board already studied.
      return { game: { ...startRoute(game.start), tick: game.tick }, events: [{ type: "restarted" }] };
    default:
      return nothing;
  }
}

/** Within one move only a square's last piece counts, so a stroke that wavers costs no more than a sure one. */
function change(game: RouteGame, square: Square, to: Mask, more?: boolean): RouteOutcome {
  const { board, done } = game;
  const piece = board.pieces[square];
  if (!piece) return { game, events: [] };
  if (!takesPiece(piece)) return { game, events: [{ type: "stuck", square }] };
  if (piece.mask === to) return { game, events: [] };
  if (to && !board.tray.includes(to)) return { game, events: [{ type: "lacking", square, mask: to }] };

  const sofar = (more && done?.last) || [];
  const from = sofar.find((swap) => swap.square === square)?.from ?? piece.mask;
  const last = [...sofar.filter((swap) => swap.square !== square), ...(from === to ? [] : [{ square, from, to }])];
  const earlier = more ? done?.earlier : done;
  const moves = game.moves - layings(sofar) + layings(last);
  const next = { ...game, moves, done: withMove(earlier, last), undone: undefined };
  return perform(next, [{ square, from: piece.mask, to }]);
}

function layings(move: readonly Swap[]): number {
  return move.filter(({ to }) => to).length;
}

function perform(game: RouteGame, swaps: readonly Swap[]): RouteOutcome {
  const pieces = [...game.board.pieces];
  const events: RouteEvent[] = [];
  for (const { square, from, to } of swaps) {
    pieces[square] = to ? { kind: "pipe", mask: to } : EMPTY;
    events.push(to ? { type: "placed", square, mask: to } : { type: "lifted", square, mask: from });
  }
  // The tray keeps the order that it began in, so that an undo gives back the very board that was.
  const whole = [...game.start.tray, ...laidOn(game.start).map(({ mask }) => mask)];
  const laid = new Int32Array(16);
  for (const { kind, mask } of pieces) if (kind === "pipe") laid[mask]++;
  const tray = whole
    .toReversed()
    .filter((mask) => laid[mask]-- <= 0)
    .reverse();
  const board = { ...game.board, pieces, tray };
  const solved = isRouteSolved(board);
  return { game: { ...game, board, solved }, events: solved ? [...events, { type: "solved" }] : events };
}
