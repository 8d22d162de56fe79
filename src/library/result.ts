import type { Result as RulesResult } from "../game/rules.ts";

export interface GameResult {
  /** For two players, the first seat's. */
  readonly outcome: "won" | "lost" | "unfinished";
  /** Points in a laying game, moves in a puzzle. */
  readonly score: number;
  /** Two players can draw. Neither has won, so the outcome is `lost`, which is all that older programs know of. */
  readonly drawn?: true;
}

/** @internal */
export function resultOf({ outcome, score }: Omit<RulesResult, "ticks">): GameResult {
  return outcome === "drawn" ? { outcome: "lost", score, drawn: true } : { outcome, score };
}
