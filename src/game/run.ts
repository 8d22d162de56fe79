import { isClassic, type Level, withQueues } from "../laying/level.ts";
import { classicLevel } from "../laying/rush/classic.ts";
import { bonusLevel, rushLevel } from "../laying/rush.ts";
import type { Recording } from "./recording.ts";
import { type Start, startOf } from "./replay.ts";

const LEVELS_PER_BONUS = 4;

/** Whether a bonus round follows the round that a Rush run has reached. Two on one board have none. */
export function bonusFollows({ round, level }: Recording): boolean {
  const board = round.board as Level;
  return !isClassic(board) && !board.drop && !board.players && level % LEVELS_PER_BONUS === 0;
}

/** The round that follows in a Rush run. A run begun in the first release goes on as it would have there. */
export function nextStart(recording: Recording, seed: string): Start {
  const { level, round } = recording;
  const { queues, players } = round.board as Level;
  const alike = (board: Level) => ({ ...withQueues(board, queues), ...(players && { players }) });
  if (bonusFollows(recording)) return startOf(alike(bonusLevel(`${level} ${seed}`)), `bonus ${seed}`, level);
  const generate = isClassic(round.board as Level) ? classicLevel : rushLevel;
  return startOf(alike(generate(seed, level + 1)), seed, level + 1);
}
