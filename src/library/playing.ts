// Whole games played by a program, ours or a guest's. The library and `spillway bot` both come here.
import { duelPlaying, type Entrant } from "../game/duel-play.ts";
import { layingGameOf } from "../game/families.ts";
import { Recording } from "../game/recording.ts";
import { startOf } from "../game/replay.ts";
import { nextStart } from "../game/run.ts";
import { Bot } from "../laying/bot/bot.ts";
import { RivalBot, steadyStyle } from "../laying/duel/rival.ts";
import type { Level } from "../laying/level.ts";
import { distanceOf, type LayingGame } from "../laying/state.ts";
import type { Work } from "../pipes/work.ts";
import { guestAt, type Player } from "./guest.ts";

export interface Players {
  /** Pieces a second, for the first seat and for a duel's second. */
  readonly rate: number;
  readonly rivalRate?: number;
  /** Takes the first seat in place of the bot. */
  readonly player?: Player;
}

export interface Occasion {
  readonly seed: string;
  readonly title: string;
  /** The level's number, if it is one of Rush or the Campaign. */
  readonly number?: number;
}

function* roundPlaying(recording: Recording, { rate, player }: Players): Work<Recording> {
  const seated = player ? guestAt(recording, player, rate) : new Bot(rate);
  while (!recording.over) {
    const game = layingGameOf(recording.game) as LayingGame;
    const { wait, command } = seated.next(game);
    if (command) recording.apply(command);
    recording.advance(wait);
    yield distanceOf(game) / (distanceOf(game) + game.level.target);
  }
  return recording;
}

/** Plays one level, or a whole match if it is a duel's. */
export function levelPlaying(level: Level, { seed, title, number = 1 }: Occasion, players: Players): Work<Recording> {
  if (level.mode !== "duel") return roundPlaying(new Recording(title, number, startOf(level, seed, number)), players);
  const { rate, rivalRate = 1, player } = players;
  const botAt =
    (pace: number): Entrant =>
    (dice) =>
      new RivalBot(steadyStyle(pace), dice);
  const first: Entrant = player ? (_, recording) => guestAt(recording, player, rate) : botAt(rate);
  return duelPlaying(level, [first, botAt(rivalRate)], seed, title);
}

/** Plays a Rush run from its first level until it is lost, or has cleared `lastLevel`. */
export function* runPlaying(first: Level, occasion: Occasion, players: Players, lastLevel: number): Work<Recording> {
  const recording = yield* levelPlaying(first, occasion, players);
  while (recording.result.outcome === "won" && recording.level < lastLevel) {
    recording.nextRound(nextStart(recording, occasion.seed));
    yield* roundPlaying(recording, players);
  }
  return recording;
}
