// How hard a board is. The editor and `spillway rate` both ask here, so they agree.
import type { Passage } from "../laying/flow.ts";
import type { Level } from "../laying/level.ts";
import { distanceOf, type LayingGame } from "../laying/state.ts";
import type { Work } from "../pipes/work.ts";
import { botPlaying } from "./programs.ts";

/** Pieces a second. */
const SLOW_RATE = 0.5;
const QUICK_RATE = 1;

export interface LevelRating {
  /** How many games have been played at each rate. */
  readonly games: number;
  /** The shares of them that the bot cleared, from 0 to 1. */
  readonly slow: number;
  readonly quick: number;
  /** From 1 to 10. This and the stars are missing while the bot has never won. */
  readonly difficulty?: number;
  readonly stars?: readonly [number, number];
  /** The way that the water took in the bot's best game. */
  readonly line: readonly Passage[];
}

interface Played {
  readonly won: boolean;
  readonly score: number;
  readonly game: LayingGame;
}

/** Plays a game at each rate for each seed, and tells `sharpened` the rating so far after each pair. */
export function* rateLevel(
  level: Level,
  seeds: readonly string[],
  sharpened?: (rating: LevelRating) => void,
): Work<LevelRating> {
  const slow: Played[] = [];
  const quick: Played[] = [];
  for (const seed of seeds) {
    const done = slow.length / seeds.length;
    const relaxed = yield* play(level, seed, SLOW_RATE, done);
    slow.push(relaxed);
    // Only whether it wins matters at the quick rate, unless the slow one has given no score to set stars by.
    const enough = slow.some(({ won }) => won) ? ({ cleared }: LayingGame) => cleared : undefined;
    quick.push(yield* play(level, seed, QUICK_RATE, done, enough));
    sharpened?.(ratingOf(level, slow, quick));
  }
  return ratingOf(level, slow, quick);
}

function* play(level: Level, seed: string, rate: number, done: number, enough?: (game: LayingGame) => boolean) {
  const work = botPlaying(level, { seed, rate }, enough);
  let step = work.next();
  for (; !step.done; step = work.next()) yield done;
  const game = step.value.game as LayingGame;
  return { won: game.cleared, score: step.value.result().score, game };
}

function ratingOf(level: Level, slow: readonly Played[], quick: readonly Played[]): LevelRating {
  const [slowWins, quickWins] = [slow, quick].map((games) => games.filter(({ won }) => won));
  const shares = { games: slow.length, slow: slowWins.length / slow.length, quick: quickWins.length / quick.length };
  const wins = slowWins.length > 0 ? slowWins : quickWins;
  const best = (wins.length > 0 ? wins : slow).reduce((one, other) => (other.score > one.score ? other : one));
  const line = best.game.filled.slice(1);
  if (wins.length === 0) return { ...shares, line };
  // The bot clears most easy levels every time, so they are told apart by how much of its usual line they ask for.
  const usual = quantile(
    slow.map(({ game }) => distanceOf(game)),
    0.5,
  );
  const demand = level.drop ? 0 : Math.min(1, level.target / usual) ** 2;
  const difficulty = 1 + Math.round(3 * demand + 4 * (1 - shares.slow) + 2 * (1 - shares.quick));
  return { ...shares, difficulty, stars: starsFrom(wins.map(({ score }) => score)), line };
}

/** The scores for a second and a third star, from the bot's winning scores. */
export function starsFrom(scores: readonly number[]): [number, number] {
  const rounded = (score: number) => Math.round(score / 100) * 100;
  // The second is from its poorer wins, so that it never hangs on a bonus that the bot gets only half the time.
  return [rounded(quantile(scores, 0.25) / 2), rounded(quantile(scores, 0.5))];
}

/** The figure that a share of the figures fall below. */
function quantile(figures: readonly number[], share: number): number {
  return figures.toSorted((a, b) => a - b)[Math.round(share * (figures.length - 1))];
}
