// The library's whole public surface. Every export is a promise, and docs/library.md describes each.
import * as formats from "./formats/boards.ts";
import { GENERATED_MODES, readOptions } from "./formats/options.ts";
import { readReplay } from "./formats/replay.ts";
import { decodeText } from "./formats/text.ts";
import { readChoice, readNumber } from "./formats/value.ts";
import { traceLevel } from "./laying/flow.ts";
import { type Flow, flowOf, type Solution, solutionOf } from "./library/answers.ts";
import { type Game, gameOf, type Result } from "./library/game.ts";
import { finish } from "./pipes/work.ts";
import { playBot } from "./play/autoplay.ts";
import { dealOf, isLevel } from "./play/game.ts";
import { Recording } from "./play/recording.ts";
import { boardFor, titleOf } from "./play/request.ts";
import { verifyReplay as verify } from "./play/verify.ts";
import type { Difficulty } from "./turning/board.ts";

export type { Board } from "./formats/boards.ts";
export type { Command } from "./formats/commands.ts";
export { FormatError } from "./formats/error.ts";
export { TICKS_PER_SECOND } from "./pipes/ticks.ts";
export type { Game };

type Board = formats.Board;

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
  options: { seed: string; level?: number; size?: string; difficulty?: Difficulty; wrap?: boolean; walls?: number },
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
  const title = titleOf({ mode: board.mode, seed, custom: true }, board);
  return gameOf(new Recording(title, 1, board, isLevel(board) ? dealOf(seed, 1) : 0));
}

/** Lets the bot play a Rush or Campaign board to its end, laying at most `rate` pieces a second. */
export function runBot(board: Board, { seed = "", rate = 1 }: { seed?: string; rate?: number } = {}): Game {
  return gameOf(playBot(levelOf(board), { seed, rate: readNumber({ name: "rate", text: String(rate) }, 0.01, 120) }));
}

/** Plays a replay through from its commands, and says whether the result is the one that it claims. */
export function verifyReplay(file: string | Uint8Array): Result & { readonly matches: boolean } {
  const { result, matches } = verify(readReplay(textOf(file)));
  return { outcome: result.outcome, score: result.score, matches };
}

function textOf(file: string | Uint8Array): string {
  return typeof file === "string" ? file : decodeText(file);
}

function levelOf(board: Board) {
  if (isLevel(board)) return board;
  throw new TypeError(`Expected a Rush or Campaign board, but this is a ${board.mode} board.`);
}
