import { EMPTY, takesWater } from "../piece.ts";
import type { PlayerView } from "../player.ts";
import { crossAwards, fillAwards, pointsOf } from "../score.ts";

/** The bot's unit of value: what it would give for one more pipe. */
export const PIPE = 100;

/** The share of a bonus that counts. Length comes first. */
const GREED = 0.2;

/** The worth of using a pipe that is already laid or queued, since each one wasted is a turn lost. */
export const THRIFT = 40;

/** The cost of a wasted piece where tidy work can double the score. It is twice this where it can do more. */
const WASTE = 15;

/** What the parts of a route are worth to the bot, from the level's own scoring. */
export interface Prices {
  /** By square: filling it up to the target, and past it. */
  readonly early: Float64Array;
  readonly late: Float64Array;
  /** Filling the second axis of the first cross from now, of the second, and so on. The last stands for the rest. */
  readonly crossings: readonly number[];
  /** Getting rid of a piece while waiting for a better one. */
  readonly discard: number;
  /** Laying over a pipe, which also takes it off the board's unused ones. */
  readonly replace: number;
  /** Filling the last of the squares that are still `dry`. */
  readonly flood: number;
  readonly dry: number;
}

export function pricesOf({ level, pieces, wet, crossed }: PlayerView): Prices {
  const { target, tuning } = level;
  const { tidyMost = 1, floodPoints = 0 } = tuning;
  const waste = WASTE * Math.min(2, tidyMost - 1);
  const filling = (distance: number) => {
    const plain = pointsOf(fillAwards(level, EMPTY, distance, false));
    const prices = new Float64Array(pieces.length).fill(PIPE);
    pieces.forEach((piece, square) => {
      if (piece.kind === "bonus")
        prices[square] += GREED * (pointsOf(fillAwards(level, piece, distance, false)) - plain);
      if (piece.kind === "pipe") prices[square] += THRIFT + GREED * tuning.unusedCost + waste;
    });
    return prices;
  };
  const discard = GREED * Math.min(tuning.replaceCost, tuning.unusedCost) + waste;
  return {
    early: filling(target),
    late: filling(target + 1),
    crossings: Array.from(
      { length: tuning.crossGoal + 1 },
      (_, more) => PIPE + GREED * pointsOf(crossAwards(level, crossed + more + 1)),
    ),
    discard,
    replace: GREED * (tuning.replaceCost - tuning.unusedCost),
    flood: GREED * floodPoints * pieces.length,
    dry: pieces.filter((piece, square) => !wet[square] && takesWater(piece)).length,
  };
}
