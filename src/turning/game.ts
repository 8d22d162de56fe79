import type { Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import type { Outcome } from "../pipes/outcome.ts";
import type { Mask } from "../pipes/side.ts";
import { afterRedo, afterUndo } from "../pipes/undo.ts";
import type { Puzzle } from "./board.ts";
import {
  backAtCheckpoint,
  type Change,
  canReturn,
  isAtCheckpoint,
  type Progress,
  withChange,
  withCheckpoint,
  withLastChange,
} from "./history.ts";
import { type Mark, markAt, noMarks, openSides, withMark } from "./marks.ts";
import { firstSource, isSolved } from "./water.ts";

/** A puzzle being played. */
export interface TurningGame extends Progress {
  readonly start: Puzzle;
  /** The tile that the water starts from. */
  readonly source: Square;
  readonly tick: number;
  readonly solved: boolean;
}

export type TurningCommand =
  /** `turn` is by one side clockwise, and `back` anticlockwise. `source` moves a Net's water. */
  | { readonly type: "turn" | "back" | "source"; readonly square: Square }
  /** `lock` toggles a Net tile's lock. `drag` toggles one more within the same move, so one undo takes back all. */
  | { readonly type: "lock" | "drag"; readonly square: Square }
  /** Turns a tile by so many sides clockwise. `more` makes a command part of the move before, as `drag` does. */
  | { readonly type: "spin"; readonly square: Square; readonly steps: number; readonly more?: boolean }
  /** Notes something on the edge at one side of a Net tile. */
  | {
      readonly type: "mark";
      readonly square: Square;
      readonly side: Mask;
      readonly mark: Mark;
      readonly more?: boolean;
    }
  /** `checkpoint` keeps the position, and `return` goes back to the latest that was kept. */
  | { readonly type: "undo" | "redo" | "restart" | "checkpoint" | "return" };

export type TurningEvent =
  | { readonly type: "turned"; readonly square: Square; readonly steps: number }
  | { readonly type: "locked"; readonly squares: readonly Square[] }
  | { readonly type: "marked"; readonly square: Square; readonly side: Mask; readonly mark: Mark }
  /** The player tried to turn a locked tile. */
  | { readonly type: "stuck"; readonly square: Square }
  | { readonly type: "sourced"; readonly square: Square }
  | { readonly type: "restarted" | "checkpointed" | "returned" | "solved" };

export type TurningOutcome = Outcome<TurningGame, TurningEvent>;

export function startTurning(board: Puzzle): TurningGame {
  return {
    start: board,
    board,
    locked: new Uint8Array(board.tiles.length),
    marks: noMarks(board),
    source: firstSource(board),
    tick: 0,
    moves: 0,
    done: undefined,
    undone: undefined,
    checkpoints: [],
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
    if (game.board.mode === "tap" && !["turn", "back", "spin"].includes(command.type)) return nothing;
  }
  const { done, undone } = game;
  switch (command.type) {
    case "turn":
    case "back":
      return turnTile(game, command.square, command.type === "turn" ? 1 : -1);
    case "spin":
      return turnTile(game, command.square, command.steps, command.more);
    case "mark":
      return markEdge(game, command);
    case "lock":
    case "drag":
      return lockTile(game, command.square, command.type === "drag");
    case "source":
      return { game: { ...game, source: command.square }, events: [{ type: "sourced", square: command.square }] };
    case "undo":
      if (!done) return nothing;
      return perform({ ...game, ...afterUndo(game) }, done.last, -1);
    case "redo":
      if (!undone) return nothing;
      return perform({ ...game, ...afterRedo(game) }, undone.last, 1);
    case "checkpoint":
      return isAtCheckpoint(game) ? nothing : { game: withCheckpoint(game), events: [{ type: "checkpointed" }] };
    case "return":
      return canReturn(game) ? { game: backAtCheckpoint(game), events: [{ type: "returned" }] } : nothing;
    case "restart":
      // The clock runs on, or a restart would be a way to a better time on a board already studied.
      return { game: { ...startTurning(game.start), tick: game.tick }, events: [{ type: "restarted" }] };
  }
}

/** Consecutive turns of one tile are one change, which holds their net turn and costs only that, unless a checkpoint parts them. */
function turnTile(game: TurningGame, square: Square, steps: number, more?: boolean): TurningOutcome {
  if (game.locked[square]) return { game, events: [{ type: "stuck", square }] };
  const { done, board } = game;
  const joins = more || (done?.last.length === 1 && !isAtCheckpoint(game));
  const last = joins ? done?.last.at(-1) : undefined;
  const sofar = last?.type === "turn" && last.square === square ? last.steps : 0;
  const mesh = meshOf(board.grid);
  const lying = (turn: number) => mesh.turn(square, board.tiles[square], turn);
  const net = mesh.stepsBetween(square, lying(-sofar), lying(steps)) as number;
  const change: Change | undefined = net ? { type: "turn", square, steps: net } : undefined;
  const next = done && sofar ? withLastChange(done, change) : change ? withChange(done, change, more) : done;
  const moves = game.moves - Math.abs(sofar) + Math.abs(net);
  // The event gives the short way round.
  const shortest = mesh.stepsBetween(square, 1, mesh.turn(square, 1, steps)) as number;
  return spin({ ...game, done: next, undone: undefined, moves }, square, shortest);
}

function lockTile(game: TurningGame, square: Square, dragged: boolean): TurningOutcome {
  const { done } = game;
  const last = done?.last.at(-1);
  const next =
    dragged && done && last?.type === "lock"
      ? withLastChange(done, { type: "lock", squares: [...last.squares, square] })
      : withChange(done, { type: "lock", squares: [square] });
  return toggle({ ...game, done: next, undone: undefined }, [square]);
}

function markEdge(game: TurningGame, command: TurningCommand & { type: "mark" }): TurningOutcome {
  const { square, side, mark, more } = command;
  const change: Change = { type: "mark", square, side, from: markAt(game.marks, command), to: mark };
  if (change.from === mark || !(openSides(game.board, square) & side)) return { game, events: [] };
  return perform({ ...game, done: withChange(game.done, change, more), undone: undefined }, [change], 1);
}

/** Plays a move from the history forwards (1) or backwards (-1). */
function perform(game: TurningGame, move: readonly Change[], way: 1 | -1): TurningOutcome {
  let outcome: TurningOutcome = { game, events: [] };
  for (const change of way === 1 ? move : move.toReversed()) {
    const next = makeChange(outcome.game, change, way);
    outcome = { game: next.game, events: [...outcome.events, ...next.events] };
  }
  return outcome;
}

function makeChange(game: TurningGame, change: Change, way: 1 | -1): TurningOutcome {
  if (change.type === "lock") return toggle(game, change.squares);
  const { square } = change;
  if (change.type === "turn") {
    return spin({ ...game, moves: game.moves + way * Math.abs(change.steps) }, square, way * change.steps);
  }
  const mark = way === 1 ? change.to : change.from;
  const marks = withMark(game.marks, game.board, change, mark);
  return { game: { ...game, marks }, events: [{ type: "marked", square, side: change.side, mark }] };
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
