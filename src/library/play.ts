// Starting games, and having them played.

import { requestFor } from "../catalog/boards.ts";
import { customRequest, requestOf } from "../catalog/request.ts";
import { readOpenedReplay } from "../formats/links/opened.ts";
import { LAST_LEVEL, readOptions } from "../formats/links/options.ts";
import { readNumber, readWhole } from "../formats/parsing/value.ts";
import { Match } from "../game/match.ts";
import { instantAt, roundsUntil } from "../game/replay.ts";
import { nextStart } from "../game/run.ts";
import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import { finish } from "../pipes/work.ts";
import { type AnyBoard, type Board, fromLibrary, levelIn, type RouteBoard } from "./board.ts";
import { generate } from "./catalog.ts";
import { textOfInput } from "./files.ts";
import { type Game, gameOf } from "./game.ts";
import type { Player } from "./guest.ts";
import { levelPlaying, matchFor, ownPlayer, type Players } from "./playing.ts";

export interface BotOptions {
  /** Decides which pieces are dealt. */
  seed?: string;
  /** The most pieces that the first seat may lay in a second, and a duel's second seat. Both are 1 by default. */
  rate?: number;
  rivalRate?: number;
  /** Takes the first seat in place of the bot. */
  player?: Player;
}

export interface RunOptions {
  /** Decides the levels, and which pieces are dealt. */
  seed?: string;
  /** The level to start from. */
  level?: number;
  queues?: 1 | 2;
}

/** A Rush run. Its score is that of all its rounds, and the rest is of the round being played. */
export interface Run extends Game {
  /** After a round that was won, starts the next level or bonus round. It says whether it did. */
  next(): boolean;
}

/** Starts a game of any mode. The seed decides which pieces are dealt. */
export function startGame(board: RouteBoard, options?: { seed?: string }): Game<RouteBoard>;
export function startGame(board: Board, options?: { seed?: string }): Game;
export function startGame(board: AnyBoard, options?: { seed?: string }): Game<AnyBoard>;
export function startGame(board: AnyBoard, { seed = "" }: { seed?: string } = {}): Game<AnyBoard> {
  const own = fromLibrary(board);
  return gameOf(matchFor(customRequest(own.mode, seed), own));
}

/** Starts the run that a player with this seed would get. */
export function startRun(options: RunOptions = {}): Run {
  const { first, request } = runOf(options);
  return runOn(matchFor(request, first), request.seed);
}

function runOn(match: Match, seed: string): Run {
  const next = () => {
    const won = match.result().outcome === "won";
    if (won) match.nextRound(nextStart(match, seed));
    return won;
  };
  return Object.assign(gameOf(match), { next, clone: () => runOn(match.clone(), seed) });
}

/** A replay's game as it stood so many ticks in, or at its end. Going back is help, so such a game is assisted. */
export function openReplay(file: string | Uint8Array, { tick }: { tick?: number } = {}): Game {
  if (tick !== undefined && !(Number.isSafeInteger(tick) && tick >= 0)) {
    throw new RangeError(`A tick is a whole number from 0 up, not ${tick}.`);
  }
  const replay = readOpenedReplay(textOfInput(file));
  const rounds = roundsUntil(replay, instantAt(replay, tick ?? Number.POSITIVE_INFINITY));
  const match = Match.from({ ...replay, rounds });
  if (rounds.length < replay.rounds.length || rounds.at(-1)?.ticks !== replay.rounds.at(-1)?.ticks) match.noteHelp();
  const request = requestOf(replay);
  return request.kind === "run" ? runOn(match, request.seed) : gameOf(match);
}

/** The game's own bot, as a player. It lays at most `rate` pieces a second, and may play any number of games. */
export function botPlayer({ rate }: { rate?: number } = {}): Player {
  return ownPlayer(playersOf({ rate }).rate);
}

/** Has a level or a duel played to its end, by the bot or by a player of your own. */
export function runBot(board: Board, options: BotOptions = {}): Game {
  const level = levelIn(board);
  return gameOf(finish(levelPlaying(level, customRequest(level.mode, options.seed ?? ""), playersOf(options))));
}

/** Has a Rush run played until it is lost, or has cleared `lastLevel`. */
export function runRush(options: RunOptions & BotOptions & { lastLevel?: number } = {}): Game {
  const { first, request } = runOf(options);
  const last = readWhole({ name: "lastLevel", text: String(options.lastLevel ?? LAST_LEVEL.rush) }, 1, LAST_LEVEL.rush);
  return gameOf(finish(levelPlaying(first, request, playersOf(options), last)));
}

function runOf({ seed = "", level, queues }: RunOptions) {
  const first = levelIn(generate("rush", { seed, level, queues }));
  return { first, request: requestFor("rush", seed, readOptions("rush", { level, queues }, "play")) };
}

function playersOf({ rate = 1, rivalRate = 1, player }: BotOptions): Players {
  if (player !== undefined && typeof player !== "function") throw new TypeError("A player is a function of a game.");
  const read = (name: string, pace: number) => readNumber({ name, text: String(pace) }, 0.01, TICKS_PER_SECOND);
  return { rate: read("rate", rate), rivalRate: read("rivalRate", rivalRate), player };
}
