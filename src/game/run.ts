import { isClassic, type Level, withQueues } from "../laying/level.ts";
import { classicLevel } from "../laying/rush/classic.ts";
import { bonusLevel, rushLevel } from "../laying/rush.ts";
import type { Match } from "./match.ts";
import { type Start, startOf } from "./replay.ts";

const LEVELS_PER_BONUS = 4;

/** Whether a bonus round follows the round that a Rush run has reached. Two on one board have none. */
export function bonusFollows({ start, level }: Match): boolean {
  const board = start.board as Level;
  return !isClassic(board) && !board.drop && !board.players && level % LEVELS_PER_BONUS === 0;
}

/** The round that follows in a Rush run. A run begun in the first release goes on as it would have there. */
export function nextStart(match: Match, seed: string): Start {
  const { level, start } = match;
  const { queues, players } = start.board as Level;
  const alike = (board: Level) => ({ ...withQueues(board, queues), ...(players && { players }) });
  if (bonusFollows(match)) return startOf(alike(bonusLevel(`${level} ${seed}`)), `bonus ${seed}`, level);
  const generate = isClassic(start.board as Level) ? classicLevel : rushLevel;
  return startOf(alike(generate(seed, level + 1)), seed, level + 1);
}
