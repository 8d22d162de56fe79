import { Bot } from "../laying/bot/bot.ts";
import type { Level } from "../laying/level.ts";
import type { LayingGame } from "../laying/state.ts";
import { finish, type Work } from "../pipes/work.ts";
import { dealOf } from "./game.ts";
import { Recording } from "./recording.ts";
import { titleOf } from "./request.ts";

export interface BotOptions {
  /** The bot is dealt what a player with this seed would be. */
  readonly seed: string;
  /** The most pieces that it may lay in a second. */
  readonly rate: number;
  /** The level's number, if it is one of Rush or the Campaign. */
  readonly number?: number;
}

/** Lets the bot play a level to its end, as fast as it can think. */
export function playBot(level: Level, options: BotOptions): Recording {
  return finish(botPlaying(level, options));
}

/** Whether the bot clears a level. It is quicker than `playBot`, because it does not play on for points. */
export function botClears(level: Level, options: BotOptions): boolean {
  return (finish(botPlaying(level, options, ({ cleared }) => cleared)).game as LayingGame).cleared;
}

/** Plays, pausing after each decision, until the level is over or `enough` says so. */
export function* botPlaying(
  level: Level,
  { seed, rate, number }: BotOptions,
  enough?: (game: LayingGame) => boolean,
): Work<Recording> {
  const title = titleOf({ mode: level.mode, seed, level: number, custom: number === undefined }, level);
  const recording = new Recording(title, number ?? 1, level, dealOf(seed, number ?? 1));
  const bot = new Bot(rate);
  for (;;) {
    const game = recording.game as LayingGame;
    if (game.phase === "over" || enough?.(game)) return recording;
    const { wait, command } = bot.next(game);
    if (command) recording.apply(command);
    recording.advance(wait);
    yield game.filled.length / (game.filled.length + level.target);
  }
}
