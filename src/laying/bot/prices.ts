import { EMPTY } from "../piece.ts";
import { type Award, crossAwards, fillAwards } from "../score.ts";
import type { View } from "./chart.ts";

/** The bot's unit of value: what it would give for one more pipe. */
export const PIPE = 100;

/** The share of a bonus that counts. Length comes first. */
const GREED = 0.2;

/** Keeps a pipe that is laid or queued in the route: each one wasted is a turn lost. */
const THRIFT = 40;

/** What the parts of a route are worth to the bot, from the level's own scoring. */
export interface Prices {
  /** By square: filling it up to the target, and past it. */
  readonly early: readonly number[];
  readonly late: readonly number[];
  /** Filling the second axis of the first cross from now, of the second, and so on. The last stands for the rest. */
  readonly crossings: readonly number[];
  /** Finding a use for a piece in the queue. */
  readonly queued: number;
  /** Getting rid of a piece while waiting for a better one. */
  readonly discard: number;
  /** Laying over a pipe, which also takes it off the board's unused ones. */
  readonly replace: number;
}

export function pricesOf({ level, pieces, crossed }: View): Prices {
  const { target, tuning } = level;
  const pointsOf = (awards: readonly Award[]) => awards.reduce((sum, { points }) => sum + points, 0);
  const filling = (distance: number) => {
    const plain = pointsOf(fillAwards(level, EMPTY, distance, false));
    return pieces.map((piece) => {
      if (piece.kind === "bonus") return PIPE + GREED * (pointsOf(fillAwards(level, piece, distance, false)) - plain);
      return piece.kind === "pipe" ? PIPE + THRIFT + GREED * tuning.unusedCost : PIPE;
    });
  };
  const discard = GREED * Math.min(tuning.replaceCost, tuning.unusedCost);
  return {
    early: filling(target),
    late: filling(target + 1),
    crossings: Array.from(
      { length: tuning.crossGoal + 1 },
      (_, more) => PIPE + GREED * pointsOf(crossAwards(level, crossed + more + 1)),
    ),
    queued: THRIFT,
    discard,
    replace: GREED * (tuning.replaceCost - tuning.unusedCost),
  };
}
