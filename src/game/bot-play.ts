import { Bot } from "../laying/bot/bot.ts";
import type { Thinking } from "../laying/bot/plan.ts";
import type { Level } from "../laying/level.ts";
import type { Player } from "../laying/player.ts";
import { rushLevel } from "../laying/rush.ts";
import type { LayingGame } from "../laying/state.ts";
import { finish, type Work } from "../pipes/work.ts";
import { Recording } from "./recording.ts";
import { startOf } from "./replay.ts";
import { nextStart } from "./run.ts";

export interface BotOptions extends Thinking {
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

/** Plays, pausing now and then, until the level is over or `enough` says so. */
export function* botPlaying(
  level: Level,
  { seed, rate, number = 1, title = "", ...thinking }: BotOptions,
  enough?: (game: LayingGame) => boolean,
): Work<Recording> {
  const recording = new Recording(title, number, startOf(level, seed, number));
  const bot = new Bot(rate, thinking);
  for (;;) {
    const game = recording.game as LayingGame;
    if (game.phase === "over" || enough?.(game)) return recording;
    const progress = game.filled.length / (game.filled.length + level.target);
    const deciding = bot.deciding(game);
    let step = deciding.next();
    for (; !step.done; step = deciding.next()) yield progress;
    const { wait, command } = step.value;
    if (command) recording.apply(command);
    recording.advance(wait);
    yield progress;
  }
}

/** Lets a player play the round that a recording has reached, to its end. */
function playRound(recording: Recording, player: Player): Recording {
  while (!recording.over) {
    const { wait, command } = player.next(recording.game as LayingGame);
    if (command) recording.apply(command);
    recording.advance(wait);
  }
  return recording;
}

/** Lets a player play one level, dealt as it would be with this seed. */
export function playLevel(level: Level, player: Player, seed: string, number = 1): Recording {
  return playRound(new Recording("", number, startOf(level, seed, number)), player);
}

/** Plays a Rush run from `level` until it is lost, with a new player for each round. */
export function playRun(seed: string, newPlayer: () => Player, level = 1): Recording {
  const recording = new Recording("", level, startOf(rushLevel(seed, level), seed, level));
  while (playRound(recording, newPlayer()).result.outcome === "won") recording.nextRound(nextStart(recording, seed));
  return recording;
}
