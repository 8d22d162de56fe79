import type { Board } from "../formats/boards.ts";
import type { Command, Result } from "../formats/replay.ts";
import { applyLaying, startLaying } from "../laying/game.ts";
import type { Level } from "../laying/level.ts";
import { scoreOf } from "../laying/score.ts";
import type { LayingCommand, LayingEvent, LayingGame } from "../laying/state.ts";
import { advanceLaying } from "../laying/water.ts";
import type { Outcome } from "../pipes/outcome.ts";
import { seedOf } from "../pipes/random.ts";
import { advanceTurning, applyTurning, startTurning, type TurningEvent, type TurningGame } from "../turning/game.ts";

/** A game of either family. Whatever records, replays or saves one needs to know no more than this file tells. */
export type Game = LayingGame | TurningGame;
export type GameEvent = LayingEvent | TurningEvent;

export function isLevel(board: Board): board is Level {
  return board.mode === "rush" || board.mode === "campaign";
}

export function isLaying(game: Game): game is LayingGame {
  return "level" in game;
}

function isLayingCommand(command: Command): command is LayingCommand {
  return command.type === "lay" || command.type === "release" || command.type === "fast";
}

/** The dealer's seed for a level of a run. */
export function dealOf(seed: string, level: number): number {
  return seedOf(`deal ${level} ${seed}`);
}

export function start(board: Board, deal: number): Game {
  return isLevel(board) ? startLaying(board, deal) : startTurning(board);
}

/** A command of the other family, like any that makes no sense now, returns the very same game. */
export function apply(game: Game, command: Command): Outcome<Game, GameEvent> {
  if (isLayingCommand(command)) return isLaying(game) ? applyLaying(game, command) : { game, events: [] };
  return isLaying(game) ? { game, events: [] } : applyTurning(game, command);
}

export function advance(game: Game, ticks: number): Outcome<Game, GameEvent> {
  return isLaying(game) ? advanceLaying(game, ticks) : advanceTurning(game, ticks);
}

export function resultOf(game: Game): Result {
  const { tick: ticks } = game;
  if (!isLaying(game)) return { outcome: game.solved ? "won" : "unfinished", score: game.moves, ticks };
  const ending = game.cleared ? "won" : "lost";
  return { outcome: game.phase === "over" ? ending : "unfinished", score: scoreOf(game.tally), ticks };
}
