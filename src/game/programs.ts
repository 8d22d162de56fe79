// Programs in seats, and whole games played by them as fast as they can think.

import { Bot } from "../laying/bot/bot.ts";
import type { Thinking } from "../laying/bot/plan.ts";
import type { DuelGame } from "../laying/duel/state.ts";
import { roundOf } from "../laying/duel/state.ts";
import type { Sight } from "../laying/duel/tactics.ts";
import { sightOf } from "../laying/duel/tactics.ts";
import type { Level } from "../laying/level.ts";
import type { Decision, Program } from "../laying/player.ts";
import { rushLevel } from "../laying/rush.ts";
import type { LayingGame } from "../laying/state.ts";
import { seedOf } from "../pipes/random.ts";
import type { Work } from "../pipes/work.ts";
import { finish } from "../pipes/work.ts";
import type { Command } from "./families.ts";
import type { Controller } from "./loop.ts";
import { Loop } from "./loop.ts";
import { Match } from "./match.ts";
import { startOf } from "./replay.ts";
import { nextStart } from "./run.ts";
import type { LayingScene } from "./scene.ts";

export interface BotGame extends Thinking {
  /** The bot is dealt what a player with this seed would be. */
  readonly seed: string;
  /** The most pieces that it may lay in a second. */
  readonly rate: number;
  /** The level's number, if it is one of Rush or the Campaign. */
  readonly number?: number;
}

/** Makes the program that plays one seat of a duel for one round, given a seed for its own dice. */
export type Entrant = (dice: number) => { next(sight: Sight): Decision<Command> };

/** The bot on a level. Each round of a run gets a new one. */
export function botController(rate: number, thinking?: Thinking, seat = 0): Controller {
  return eachRound(() => {
    const bot = new Bot(rate, thinking);
    return { decide: (match) => bot.deciding((match.view(seat) as LayingScene).game) };
  });
}

/** The seed of a seat's own dice in a round. It has nothing to do with the deal. */
export function diceFor(seed: string, round: number, seat: number): number {
  return seedOf(`seat ${seat} round ${round} ${seed}`);
}

/** A new program for each round of a duel. */
export function duelController(entrant: Entrant, seat: number, seed: string): Controller {
  let seated: { readonly round: number; readonly program: ReturnType<Entrant> } | undefined;
  return {
    decide({ game }) {
      const duel = game as DuelGame;
      if (duel.resumesAt !== undefined) return { wait: duel.resumesAt - duel.tick };
      const round = roundOf(duel);
      if (seated?.round !== round) seated = { round, program: entrant(diceFor(seed, round, seat)) };
      return seated.program.next(sightOf(duel, seat));
    },
  };
}

function eachRound(make: () => Controller): Controller {
  let seated: { readonly round: number; readonly controller: Controller } | undefined;
  return {
    decide(match) {
      if (seated?.round !== match.roundIndex) seated = { round: match.roundIndex, controller: make() };
      return seated.controller.decide(match);
    },
  };
}

/** A match of one level that nobody is to watch. */
function matchOn(level: Level, seed: string, number = 1): Match {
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

export function playBot(level: Level, options: BotGame): Match {
  return finish(botPlaying(level, options));
}

/** Whether the bot clears a level. It is quicker than `playBot`, because it does not play on for points. */
export function botClears(level: Level, options: BotGame): boolean {
  return (finish(botPlaying(level, options, ({ cleared }) => cleared)).game as LayingGame).cleared;
}

function controllerOf(player: Program): Controller {
  return { decide: ({ game }) => player.next(game as LayingGame) };
}

/** Lets a player play one level, dealt as it would be with this seed. */
export function playLevel(level: Level, player: Program, seed: string, number = 1): Match {
  return finish(playing(matchOn(level, seed, number), [controllerOf(player)]));
}

/** Plays a Rush run from `level` until it is lost, with a new player for each round. */
export function playRun(seed: string, newPlayer: () => Program, level = 1): Match {
  const players = [eachRound(() => controllerOf(newPlayer()))];
  const run = { seed, lastLevel: Number.POSITIVE_INFINITY };
  return finish(playing(matchOn(rushLevel(seed, level), seed, level), players, run));
}

/** Lets programs play a whole duel, one to a seat. */
export function duelPlaying(level: Level, entrants: readonly Entrant[], seed: string): Work<Match> {
  const controllers = entrants.map((entrant, seat) => duelController(entrant, seat, seed));
  return playing(matchOn(level, seed), controllers);
}
