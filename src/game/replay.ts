import type { Deal } from "../laying/dealer.ts";
import { isContest } from "../laying/level.ts";
import { seedOf } from "../pipes/random.ts";
import { type AnyGame, type Board, type Command, isLevel, type Mode, rulesOf } from "./families.ts";
import type { Result } from "./rules.ts";

/** How a game starts: all that its rules will ever read, besides the commands. */
export interface Start {
  readonly board: Board;
  /** Zero where nothing is dealt. */
  readonly deal: Deal;
  /** The water waits to be released. This is the player's setting, and no part of the board. */
  readonly untimed?: boolean;
}

/** A command, and the tick of its round on which it was given. */
export interface Timed {
  readonly tick: number;
  readonly command: Command;
}

/** One board, from its start to wherever play stopped. A Rush run has a round per level; other games have one. */
export interface Round extends Start {
  readonly commands: readonly Timed[];
  readonly ticks: number;
}

export interface Replay {
  readonly mode: Mode;
  readonly title: string;
  /** The first round's level number. */
  readonly level: number;
  /** What was asked for, if that is known. Only the catalog reads it, through `requestOf`. */
  readonly request?: object;
  readonly assisted: boolean;
  /** The slowest that it was played, in per cent, if that was not the normal speed. The rules never read it. */
  readonly speed?: number;
  readonly rounds: readonly Round[];
  /** For the first seat: the last round's outcome, and the score and length of all rounds together. */
  readonly result: Result;
}

/** The dealer's seed for a level of a run. */
export function dealOf(seed: string, level: number): number {
  return seedOf(`deal ${level} ${seed}`);
}

/** How a board starts for a player with this seed, at this level of a run. */
export function startOf(board: Board, seed: string, level = 1): Start {
  return { board, deal: rulesOf(board.mode).deals ? dealOf(seed, level) : 0 };
}

/** Whether the water waits to be released. Two who play against each other can never make it wait. */
export function isUntimed({ board, untimed }: Start): boolean {
  return isLevel(board) && !isContest(board) && (untimed || board.fuse === undefined);
}

/** Whether a game was easier than those that records compare, whatever it claims. Nothing else decides this. */
export function isAssisted(game: Pick<Replay, "assisted" | "speed"> & { readonly rounds: readonly Start[] }): boolean {
  return game.assisted || (game.speed ?? 100) < 100 || game.rounds.some(isUntimed);
}

export function gameFrom({ board, deal, untimed }: Start): AnyGame {
  return rulesOf(board.mode).start(untimed && isLevel(board) ? { ...board, fuse: undefined } : board, deal);
}

/** The level number of the last of some rounds. A bonus round has the number of the level before it. */
export function levelAfter(first: number, rounds: readonly Start[]): number {
  return first + rounds.slice(1).filter(({ board }) => !(isLevel(board) && board.drop)).length;
}

/** The seat that gave a command. */
export function seatOf(command: Command): number {
  return ("seat" in command && command.seat) || 0;
}

/** An exact place in a replay: a round from 0, a tick of it, and how many of its commands have been played. */
export interface Instant {
  readonly round: number;
  readonly tick: number;
  readonly played: number;
}

/** The place so many ticks into a whole replay, with that tick's commands played. Past its end, its end. */
export function instantAt({ rounds }: Replay, ticks: number): Instant {
  let [round, tick] = [0, ticks];
  for (; round < rounds.length - 1 && tick > rounds[round].ticks; round++) tick -= rounds[round].ticks;
  const played = rounds[round].commands.findLastIndex((timed) => timed.tick <= tick) + 1;
  return { round, tick: Math.min(tick, rounds[round].ticks), played };
}

/** The rounds of a replay, as far as a place in it. */
export function roundsUntil({ rounds }: Replay, { round, tick, played }: Instant): Round[] {
  return [
    ...rounds.slice(0, round),
    { ...rounds[round], commands: rounds[round].commands.slice(0, played), ticks: tick },
  ];
}
