// What one seat sees of a game, whichever rules it is played by.
import { type Game, layingGameOf } from "../game/families.ts";
import type { Recording } from "../game/recording.ts";
import { matchScore, roundsWon } from "../laying/duel/state.ts";
import { scoreOf } from "../laying/score.ts";
import { isShared, seenBy } from "../laying/shared/state.ts";
import type { LayingGame } from "../laying/state.ts";
import { type Result, resultOf } from "./result.ts";

export function layingGameAt(game: Game, seat: number): LayingGame | undefined {
  if ("duellists" in game) return game.duellists[seat].game;
  const laying = layingGameOf(game);
  return laying && isShared(laying) ? seenBy(laying, seat) : laying;
}

export function rocksAt(game: Game, seat: number): { square: number; lands: number }[] {
  const incoming = "duellists" in game ? game.duellists[seat].incoming : [];
  return incoming.map(({ square, landsAt }) => ({ square, lands: landsAt - game.tick }));
}

export function roundsWonAt(game: Game, seat: number): number {
  return "duellists" in game ? roundsWon(game, seat) : 0;
}

export function resultAt({ result, game }: Recording, seat: number): Result {
  const laying = layingGameAt(game, seat);
  if (seat === 0 || !laying || laying.level.players === "together") return resultOf(result);
  const score = "duellists" in game ? matchScore(game.duellists[seat]) : scoreOf(laying.tally);
  const outcome = result.outcome === "won" ? "lost" : result.outcome === "lost" ? "won" : result.outcome;
  return resultOf({ outcome, score });
}
