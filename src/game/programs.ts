// Programs in seats, and whole games played by them as fast as they can think.

import { Bot } from "../laying/bot/bot.ts";
import type { Thinking } from "../laying/bot/plan.ts";
import { type DuelGame, roundOf } from "../laying/duel/state.ts";
import { type Sight, sightOf } from "../laying/duel/tactics.ts";
import type { Level } from "../laying/level.ts";
import type { Decision } from "../laying/player.ts";
import type { LayingGame } from "../laying/state.ts";
import type { Square } from "../pipes/grid.ts";
import { seedOf } from "../pipes/random.ts";
import type { Work } from "../pipes/work.ts";
import type { Command } from "./families.ts";
import { type Controller, Loop } from "./loop.ts";
import { Match } from "./match.ts";
import { startOf, type Timed } from "./replay.ts";
import { nextStart } from "./run.ts";

export interface BotGame extends Thinking {
  /** The bot is dealt what a player with this seed would be. */
  readonly seed: string;
  /** The most pieces that it may lay in a second. */
  readonly rate: number;
  /** The level's number, if it is one of Rush or the Campaign. */
  readonly number?: number;
}

/** Makes the program that plays one seat of a duel for one round, given a seed for its own dice. */
export type Entrant = (dice: number) => { next(sight: Sight): Decision<Command>; readonly cursor?: Square };

/** The bot on a level. Each round of a run gets a new one. */
export function botController(rate: number, thinking?: Thinking, seat = 0): Controller {
  let seated: { readonly round: number; readonly bot: Bot } | undefined;
  return {
    decide(match) {
      if (seated?.round !== match.roundIndex) seated = { round: match.roundIndex, bot: new Bot(rate, thinking) };
      return seated.bot.deciding(match.laying(seat) as LayingGame);
    },
  };
}

/** A new program for each round of a duel. Its dice have nothing to do with the deal. */
export function duelController(entrant: Entrant, seat: number, seed: string): Controller {
  let seated: { readonly round: number; readonly program: ReturnType<Entrant> } | undefined;
  return {
    get cursor() {
      return seated?.program.cursor;
    },
    decide({ game }) {
      const duel = game as DuelGame;
      if (duel.resumesAt !== undefined) return { wait: duel.resumesAt - duel.tick };
      const round = roundOf(duel);
      if (seated?.round !== round) seated = { round, program: entrant(seedOf(`seat ${seat} round ${round} ${seed}`)) };
      return seated.program.next(sightOf(duel, seat));
    },
  };
}

/** Gives recorded commands again, each on its tick. Its cursor is where it last laid. */
export function recorded(commands: readonly Timed[]): Controller {
  let next = 0;
  let cursor: Square | undefined;
  return {
    get cursor() {
      return cursor;
    },
    decide({ timeline }) {
      const wait = (commands[next]?.tick ?? Number.POSITIVE_INFINITY) - timeline.tick;
      if (wait > 0) return { wait };
      const { command } = commands[next++];
      if (command.type === "lay") cursor = command.square;
      return { wait: 0, command };
    },
  };
}

/** A match of one level that nobody is to keep. */
export function matchOn(level: Level, seed: string, number = 1): Match {
  return new Match({ title: "", level: number }, startOf(level, seed, number));
}

/** Plays a match to its end. With a `run`, each level that is cleared leads to the next, up to the last. */
export function* playing(
  match: Match,
  controllers: readonly Controller[],
  run?: { readonly seed: string; readonly lastLevel: number },
): Work<Match> {
  const loop = new Loop(match, controllers);
  yield* loop.running();
  while (run && match.result().outcome === "won" && match.level < run.lastLevel) {
    match.nextRound(nextStart(match, run.seed));
    yield* loop.running();
  }
  return match;
}

/** Lets the bot play a level until it is over or `enough` says so. */
export function* botPlaying(
  level: Level,
  { seed, rate, number, ...thinking }: BotGame,
  enough?: (game: LayingGame) => boolean,
): Work<Match> {
  const match = matchOn(level, seed, number);
  const loop = new Loop(match, [botController(rate, thinking)]);
  yield* loop.running(Number.POSITIVE_INFINITY, enough && (() => enough(match.game as LayingGame)));
  return match;
}
