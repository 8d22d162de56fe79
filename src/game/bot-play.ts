import { Bot } from "../laying/bot/bot.ts";
import { deal, newDealer } from "../laying/dealer.ts";
import type { Level } from "../laying/level.ts";
import type { LayingGame } from "../laying/state.ts";
import type { Mask } from "../pipes/side.ts";
import { finish, type Work } from "../pipes/work.ts";
import { Recording } from "./recording.ts";
import type { Round } from "./replay.ts";
import { startOf } from "./replay.ts";

export interface BotOptions {
  /** The bot is dealt what a player with this seed would be. */
  readonly seed: string;
  /** The most pieces that it may lay in a second. */
  readonly rate: number;
  /** The level's number, if it is one of Rush or the Campaign. */
  readonly number?: number;
  /** For the recording, if anyone is to watch it. */
  readonly title?: string;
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
  { seed, rate, number = 1, title = "" }: BotOptions,
  enough?: (game: LayingGame) => boolean,
): Work<Recording> {
  const recording = new Recording(title, number, startOf(level, seed, number));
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

/** The pieces laid in a round, for a coach who was not there to see them. Each `lay` recorded took the next one dealt. */
export function piecesLaid({ board, deal: seed, commands }: Round): Mask[] {
  const { tuning } = board as Level;
  let dealer = newDealer(seed);
  const laid: Mask[] = [];
  for (const { command } of commands) if (command.type === "lay") [laid[laid.length], dealer] = deal(dealer, tuning);
  return laid;
}
