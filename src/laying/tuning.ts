import { ticksOf } from "../pipes/ticks.ts";

/** Every number that shapes a laying game. A level carries its own, and a replay keeps a copy. */
export interface Tuning {
  /** Points for a pipe up to the target, and for one past it. */
  readonly pipePoints: number;
  readonly extraPipePoints: number;
  /** Points for a bonus pipe, in place of the two above. */
  readonly bonusPoints: number;
  readonly extraBonusPoints: number;
  /** Added by a cross's second axis. */
  readonly crossPoints: number;
  readonly drainPoints: number;
  /** Banked for each second of fuse left at an early release. */
  readonly earlyPoints: number;
  /** Using `crossGoal` crosses both ways earns `crossGoalPoints`, once. */
  readonly crossGoal: number;
  readonly crossGoalPoints: number;
  /** The price of laying over a pipe, in points and in ticks before the next piece can be laid. */
  readonly replaceCost: number;
  readonly replaceDelay: number;
  /** The price of each pipe still dry at the end. */
  readonly unusedCost: number;
  /** How many times as fast the fast pace is. */
  readonly fastSpeed: number;
  /** How many pipes' time a reservoir takes. */
  readonly reservoirTime: number;
  /** The `pumpReach` pipes after a pump fill `pumpSpeed` times as fast. */
  readonly pumpReach: number;
  readonly pumpSpeed: number;
  readonly straightWeight: number;
  readonly elbowWeight: number;
  readonly crossWeight: number;
  /** The most deals in a row that a straight or an elbow may stay away. */
  readonly drought: number;
  /** How many sets of the weights are shuffled into one deck. At 0 each piece drawn is put back. */
  readonly deckSets: number;

  // The first release had none of these. Where one is missing, so is its rule.

  /** A link-up pays this for each pipe that it joins: twice over for the second, and so on up to the `linkSteps`th. */
  readonly linkPoints?: number;
  readonly linkSteps?: number;
  /** What a cleared level's score is multiplied by if no piece was wasted. */
  readonly tidyMost?: number;
  /** Paid for each square, once the water has been through them all. */
  readonly floodPoints?: number;
  /** At 1, an early release is paid only when the level is cleared. */
  readonly earlyOnClear?: number;
  /** With two queues, added by a pipe that came from the other queue than the one before. `pipePoints` if missing. */
  readonly alternatePoints?: number;
  /** How many pieces a queue shows. If missing, five in one queue and three in each of two. */
  readonly queueLength?: number;
  /** The ticks that each repeat adds to the wait after laying over one square again and again. */
  readonly repeatDelay?: number;
  /** At 1, where two play against each other, whatever of a cost one cannot pay is added to the other's score. */
  readonly unpaidToRival?: number;
}

export const ADDED_NUMBERS = [
  "linkPoints",
  "linkSteps",
  "tidyMost",
  "floodPoints",
  "earlyOnClear",
  "alternatePoints",
  "queueLength",
  "repeatDelay",
  "unpaidToRival",
] as const satisfies (keyof Tuning)[];

export const RUSH_TUNING: Tuning = {
  pipePoints: 50,
  extraPipePoints: 100,
  bonusPoints: 500,
  extraBonusPoints: 1000,
  crossPoints: 500,
  drainPoints: 1000,
  earlyPoints: 25,
  crossGoal: 5,
  crossGoalPoints: 0,
  replaceCost: 0,
  replaceDelay: 0,
  unusedCost: 0,
  fastSpeed: 6,
  reservoirTime: 5,
  pumpReach: 4,
  pumpSpeed: 3,
  straightWeight: 3,
  elbowWeight: 2,
  crossWeight: 1,
  drought: 15,
  deckSets: 3,
};

export const ARCADE_TUNING: Tuning = {
  ...RUSH_TUNING,
  crossGoalPoints: 5000,
  replaceCost: 50,
  replaceDelay: ticksOf(0.4),
  unusedCost: 100,
};

/** Rewards for thinking ahead, and no costs. */
export const PLANNING_TUNING: Tuning = {
  ...RUSH_TUNING,
  drainPoints: 3000,
  crossGoalPoints: 5000,
  linkPoints: 100,
  linkSteps: 5,
  tidyMost: 3,
  floodPoints: 300,
  earlyOnClear: 1,
  alternatePoints: 100,
};

/** The game's own levels add this to a named set. The sets cannot hold it, because stored levels name them. */
export const REPEAT_DELAY = ticksOf(0.3);

export const USUAL_TUNING: Tuning = { ...PLANNING_TUNING, repeatDelay: REPEAT_DELAY };
