import { Match } from "./match.ts";
import type { Replay } from "./replay.ts";
import type { Result } from "./rules.ts";

/** Plays a replay through from its commands alone. A run stops at a round that was not won, whatever follows it. */
export function playOut(replay: Replay): { result: Result; rounds: number } {
  let result: Result = { outcome: "won", score: 0, ticks: 0 };
  for (const [index, round] of replay.rounds.entries()) {
    if (result.outcome !== "won") return { result, rounds: index };
    const { outcome, score, ticks } = Match.from({ ...replay, rounds: [round] }).result(0);
    result = { outcome, score: result.score + score, ticks: result.ticks + ticks };
  }
  return { result, rounds: replay.rounds.length };
}

/** What really comes of a replay, and whether that is all of it and what it claims. */
export function verifyReplay(replay: Replay): { result: Result; matches: boolean } {
  const { result, rounds } = playOut(replay);
  const { outcome, score, ticks } = replay.result;
  const asClaimed = outcome === result.outcome && score === result.score && ticks === result.ticks;
  return { result, matches: asClaimed && rounds === replay.rounds.length };
}
