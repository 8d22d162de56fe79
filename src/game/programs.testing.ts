// Whole games by programs, for tests, benchmarks and tuning.
import type { Level } from "../laying/level.ts";
import type { Program } from "../laying/player.ts";
import { rushLevel } from "../laying/rush.ts";
import type { LayingGame } from "../laying/state.ts";
import { finish, type Work } from "../pipes/work.ts";
import type { Match } from "./match.ts";
import { type BotGame, botPlaying, duelController, type Entrant, matchOn, playing } from "./programs.ts";

export function playBot(level: Level, options: BotGame): Match {
  return finish(botPlaying(level, options));
}

/** Whether the bot clears a level. It is quicker than `playBot`, because it does not play on for points. */
export function botClears(level: Level, options: BotGame): boolean {
  return (finish(botPlaying(level, options, ({ cleared }) => cleared)).game as LayingGame).cleared;
}

/** Lets a player play one level, dealt as it would be with this seed. */
export function playLevel(level: Level, player: Program, seed: string, number = 1): Match {
  return finish(playing(matchOn(level, seed, number), [{ decide: ({ game }) => player.next(game as LayingGame) }]));
}

/** Plays a Rush run from `level` until it is lost, with a new player for each round. */
export function playRun(seed: string, newPlayer: () => Program, level = 1): Match {
  const each: Program[] = [];
  const decide = ({ roundIndex, game }: Match) => {
    each[roundIndex] ??= newPlayer();
    return each[roundIndex].next(game as LayingGame);
  };
  const run = { seed, lastLevel: Number.POSITIVE_INFINITY };
  return finish(playing(matchOn(rushLevel(seed, level), seed, level), [{ decide }], run));
}

/** Lets programs play a whole duel, one to a seat. */
export function duelPlaying(level: Level, entrants: readonly Entrant[], seed: string): Work<Match> {
  const controllers = entrants.map((entrant, seat) => duelController(entrant, seat, seed));
  return playing(matchOn(level, seed), controllers);
}
