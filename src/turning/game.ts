import type { Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import type { Outcome } from "../pipes/outcome.ts";
import type { Puzzle } from "./board.ts";
import { firstSource, isSolved } from "./water.ts";

/** One step of the undo history. Consecutive turns of one tile are one move, holding their net turn. */
type Move =
  | { readonly type: "turn"; readonly square: Square; readonly steps: number }
  | { readonly type: "lock"; readonly squares: readonly Square[] };

/** A list that later games share, so that a long history costs nothing to extend. */
type Moves = { readonly last: Move; readonly earlier: Moves } | undefined;

/** A puzzle being played. */
export interface TurningGame {
  readonly start: Puzzle;
  /** The board as it now lies. */
  readonly board: Puzzle;
  readonly locked: Readonly<Uint8Array>;
  /** The tile that the water starts from. */
  readonly source: Square;
  readonly tick: number;
  /** Turns so far, each by one side, counted as par counts them. */
  readonly moves: number;
  readonly done: Moves;
  readonly undone: Moves;
  readonly solved: boolean;
}

export type TurningCommand =
  /** `turn` is by one side clockwise, and `back` anticlockwise. `source` moves a Net's water. */
  | { readonly type: "turn" | "back" | "source"; readonly square: Square }
  /** `lock` toggles a Net tile's lock. `drag` toggles one more within the same move, so one undo takes back all. */
  | { readonly type: "lock" | "drag"; readonly square: Square }
  | { readonly type: "undo" | "redo" | "restart" };

export type TurningEvent =
  | { readonly type: "turned"; readonly square: Square; readonly steps: number }
  | { readonly type: "locked"; readonly squares: readonly Square[] }
  /** The player tried to turn a locked tile. */
  | { readonly type: "stuck"; readonly square: Square }
  | { readonly type: "sourced"; readonly square: Square }
  | { readonly type: "restarted" | "solved" };

export type TurningOutcome = Outcome<TurningGame, TurningEvent>;

export function startTurning(board: Puzzle): TurningGame {
  return {
    start: board,
    board,
    locked: new Uint8Array(board.tiles.length),
    source: firstSource(board),
    tick: 0,
    moves: 0,
    done: undefined,
    undone: undefined,
    solved: isSolved(board),
  };
}

export function advanceTurning(game: TurningGame, ticks: number): TurningOutcome {
  return { game: game.solved ? game : { ...game, tick: game.tick + ticks }, events: [] };
}

/** A command that makes no sense now returns the very same game. */
export function applyTurning(game: TurningGame, command: TurningCommand): TurningOutcome {
  const nothing = { game, events: [] };
  if (game.solved) return nothing;
  if ("square" in command) {
    const { square } = command;
    if (!game.board.tiles[square]) return nothing;
    if (game.board.mode === "tap" && command.type !== "turn" && command.type !== "back") return nothing;
  }
  const { done, undone } = game;
  switch (command.type) {
    case "turn":
    case "back":
      return turnTile(game, command.square, command.type === "turn" ? 1 : -1);
    case "lock":
    case "drag":
      return lockTile(game, command.square, command.type === "drag");
    case "source":
      return { game: { ...game, source: command.square }, events: [{ type: "sourced", square: command.square }] };
    case "undo":
      if (!done) return nothing;
      return perform({ ...game, done: done.earlier, undone: { last: done.last, earlier: undone } }, done.last, -1);
    case "redo":
      if (!undone) return nothing;
      return perform({ ...game, undone: undone.earlier, done: { last: undone.last, earlier: done } }, undone.last, 1);
    case "restart":
      // The clock runs on, or a restart would be a way to a better time on a board already studied.
      return { game: { ...startTurning(game.start), tick: game.tick }, events: [{ type: "restarted" }] };
  }
}

function turnTile(game: TurningGame, square: Square, steps: number): TurningOutcome {
  if (game.locked[square]) return { game, events: [{ type: "stuck", square }] };
  const last = game.done?.last;
  const sofar = last?.type === "turn" && last.square === square ? last.steps : 0;
  const mask = game.board.tiles[square];
  const mesh = meshOf(game.board.grid);
  const net = mesh.stepsBetween(square, mesh.turn(square, mask, -sofar), mesh.turn(square, mask, steps)) as number;
  const earlier = sofar ? game.done?.earlier : game.done;
  const done: Moves = net ? { last: { type: "turn", square, steps: net }, earlier } : earlier;
  const moves = game.moves - Math.abs(sofar) + Math.abs(net);
  return spin({ ...game, done, undone: undefined, moves }, square, steps);
}

function lockTile(game: TurningGame, square: Square, dragged: boolean): TurningOutcome {
  const { done } = game;
  const next: Moves =
    dragged && done?.last.type === "lock"
      ? { last: { type: "lock", squares: [...done.last.squares, square] }, earlier: done.earlier }
      : { last: { type: "lock", squares: [square] }, earlier: done };
  return toggle({ ...game, done: next, undone: undefined }, [square]);
}

/** Plays a move from the history forwards (1) or backwards (-1). */
function perform(game: TurningGame, move: Move, way: 1 | -1): TurningOutcome {
  if (move.type === "lock") return toggle(game, move.squares);
  return spin({ ...game, moves: game.moves + way * Math.abs(move.steps) }, move.square, way * move.steps);
}

function spin(game: TurningGame, square: Square, steps: number): TurningOutcome {
  const { grid, tiles } = game.board;
  const board = { ...game.board, tiles: tiles.with(square, meshOf(grid).turn(square, tiles[square], steps)) };
  const solved = isSolved(board, square);
  const turned: TurningEvent = { type: "turned", square, steps };
  return { game: { ...game, board, solved }, events: solved ? [turned, { type: "solved" }] : [turned] };
}

function toggle(game: TurningGame, squares: readonly Square[]): TurningOutcome {
  const locked = game.locked.slice();
  for (const square of squares) locked[square] ^= 1;
  return { game: { ...game, locked }, events: [{ type: "locked", squares }] };
}
