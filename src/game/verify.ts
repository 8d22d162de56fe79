import { Recording } from "./recording.ts";
import type { Replay } from "./replay.ts";
import type { Result } from "./rules.ts";

/** Plays a replay through from its commands alone. A run stops at a round that was not won, whatever follows it. */
export function verifyReplay(replay: Replay): { result: Result; matches: boolean } {
  let result: Result = { outcome: "won", score: 0, ticks: 0 };
  for (const round of replay.rounds) {
    if (result.outcome !== "won") return { result, matches: false };
    const { outcome, score, ticks } = Recording.from({ ...replay, rounds: [round] }).result;
    result = { outcome, score: result.score + score, ticks: result.ticks + ticks };
  }
  const { outcome, score, ticks } = replay.result;
  return { result, matches: outcome === result.outcome && score === result.score && ticks === result.ticks };
}
