import { ticksOf } from "../pipes/ticks.ts";
import { handicapped } from "./duel/terms.ts";
import type { Level } from "./level.ts";
import { classicLevel } from "./rush/classic.ts";
import { USUAL_TUNING } from "./tuning.ts";

/** Two who play against each other get the ground of this classic level of Rush: open, with a boulder or two. */
const GROUND = 2;

/** Nothing is ever cleared, so clearing pays nothing. The target matters only to a copy that is played alone. */
function ground(seed: string): Level {
  const { grid, pieces } = classicLevel(seed, GROUND);
  const tuning = { ...USUAL_TUNING, tidyMost: 1, floodPoints: 0, crossGoalPoints: 0 };
  return { mode: "rush", grid, pieces, target: 10, pace: ticksOf(2), fuse: ticksOf(12), tuning };
}

export function duelLevel(seed: string, handicap = 0): Level {
  return { ...ground(seed), mode: "duel", pace: ticksOf(4.5), duel: handicapped(handicap) };
}

/** One board for two against each other. Replacing takes a moment too, so that a square is not fought over for ever. */
export function againstLevel(seed: string): Level {
  const level = ground(seed);
  const costs = { replaceCost: 100, replaceDelay: ticksOf(0.6), unusedCost: 50, pipePoints: 200, extraPipePoints: 200 };
  return { ...level, players: "against", tuning: { ...level.tuning, ...costs, queueLength: 4 } };
}
