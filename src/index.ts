// The library's whole public surface. Every export is a promise, and docs/library.md describes each.

import { boardFor } from "./catalog/request.ts";
import * as formats from "./formats/boards/boards.ts";
import { GENERATED_MODES, readOptions } from "./formats/links/options.ts";
import { decodeText } from "./formats/parsing/text.ts";
import { readChoice, readNumber } from "./formats/parsing/value.ts";
import { readReplay } from "./formats/saves/replay.ts";
import { playBot } from "./game/bot-play.ts";
import type { Board } from "./game/families.ts";
import { isLevel } from "./game/families.ts";
import { Recording } from "./game/recording.ts";
import { startOf } from "./game/replay.ts";
import { verifyReplay as verify } from "./game/verify.ts";
import { traceLevel } from "./laying/flow.ts";
import { type Flow, flowOf, type Solution, solutionOf } from "./library/answers.ts";
import { type Game, gameOf, type Result } from "./library/game.ts";
import { titleOf } from "./messages/titles.ts";
import type { TilingName } from "./pipes/tilings.ts";
import { finish } from "./pipes/work.ts";
import type { Difficulty, Outline } from "./turning/board.ts";

export { FormatError } from "./formats/parsing/error.ts";
export type { Board, Command } from "./game/families.ts";
export { TICKS_PER_SECOND } from "./pipes/ticks.ts";
export type { Game };

/** Reads every board in a file's text or bytes, in any format. There is at least one, or it throws a FormatError. */
export function readBoards(file: string | Uint8Array): Board[] {
  return formats.readBoards(textOf(file)).map(({ board }) => board);
}

/** Writes a board. A format that would lose something of it is refused with a FormatError. */
export function writeBoard(board: Board, format: formats.Format = "text"): string {
  return formats.writeBoard(board, readChoice({ name: "the format", text: format }, formats.FORMATS));
}

/** The board that `spillway generate` prints for these options. */
export function generate(
  mode: "rush" | "tap" | "net",
  options: {
    seed: string;
    level?: number;
    queues?: 1 | 2;
    size?: string;
    difficulty?: Difficulty;
    wrap?: boolean;
    walls?: number;
    grid?: TilingName;
    outline?: Outline;
    branching?: number;
  },
): Board {
  const kind = readChoice({ name: "the mode", text: mode }, GENERATED_MODES);
  const { seed, ...asked } = readOptions(kind, { ...options }, "generate");
  if (seed === undefined) throw new TypeError("generate needs a seed, which may be any text.");
  return finish(boardFor({ ...asked, mode: kind, seed })).board;
}

/** Follows the water through a Rush or Campaign board as it is drawn. */
export function trace(board: Board): Flow {
  return flowOf(board.grid, traceLevel(levelOf(board)));
}

/** Solves a Tap or Net board. `onProgress` is called often during long work, from 0 to 1: throw from it to give up. */
export function solve(board: Board, { onProgress }: { onProgress?(done: number): void } = {}): Solution {
  if (isLevel(board)) throw new TypeError(`Expected a Tap or Net board, but this is a ${board.mode} board.`);
  const work = solutionOf(board);
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** Starts a game of any mode. The seed decides which pieces are dealt. */
export function startGame(board: Board, { seed = "" }: { seed?: string } = {}): Game {
  return gameOf(new Recording(ownTitle(board), 1, startOf(board, seed)));
}

/** Lets the bot play a Rush or Campaign board to its end, laying at most `rate` pieces a second. */
export function runBot(board: Board, { seed = "", rate = 1 }: { seed?: string; rate?: number } = {}): Game {
  const level = levelOf(board);
  const pace = readNumber({ name: "rate", text: String(rate) }, 0.01, 120);
  return gameOf(playBot(level, { seed, rate: pace, title: ownTitle(level) }));
}

/** Plays a replay through from its commands, and says whether the result is the one that it claims. */
export function verifyReplay(file: string | Uint8Array): Result & { readonly matches: boolean } {
  const { result, matches } = verify(readReplay(textOf(file)));
  return { outcome: result.outcome, score: result.score, matches };
}

function ownTitle(board: Board): string {
  return titleOf({ mode: board.mode, seed: "", custom: true }, board);
}

function textOf(file: string | Uint8Array): string {
  return typeof file === "string" ? file : decodeText(file);
}

function levelOf(board: Board) {
  if (isLevel(board)) return board;
  throw new TypeError(`Expected a Rush or Campaign board, but this is a ${board.mode} board.`);
}
