import { Random, seedOf } from "../pipes/random.ts";
import { ticksOf } from "../pipes/ticks.ts";
import { handicapped } from "./duel/terms.ts";
import type { Level } from "./level.ts";
import { classicLevel } from "./rush/classic.ts";
import { type Ground, layOut } from "./rush/layout.ts";
import { USUAL_TUNING } from "./tuning.ts";

/** Nothing is ever cleared, so clearing pays nothing. The target matters only to a copy that is played alone. */
const CONTEST = {
  target: 10,
  fuse: ticksOf(12),
  tuning: { ...USUAL_TUNING, tidyMost: 1, floodPoints: 0, crossGoalPoints: 0 },
};

/** Each has bonus pipes to contend for, and something of the Campaign's. What drains can be used again. */
const ARENAS: readonly (Ground & { readonly name: string })[] = [
  { name: "The Meadow", pieces: { bonus: 3, blocked: 2 } },
  { name: "The Quarry", pieces: { bonus: 2, blocked: 6 } },
  { name: "The Junction", pieces: { fixed: 3, bonus: 1, blocked: 2 } },
  { name: "The Millpond", pieces: { reservoir: 1, bonus: 2, blocked: 3 } },
  { name: "The Culverts", tunnels: 3, pieces: { bonus: 2, blocked: 4 } },
  { name: "The Pumphouse", tunnels: 1, pieces: { pump: 2, bonus: 3, blocked: 1 } },
];

function arenaOf(seed: string): Pick<Level, "name" | "grid" | "pieces"> {
  const random = new Random(seedOf(`arena ${seed}`));
  const arena = random.pick(ARENAS);
  return { name: arena.name, ...layOut(arena, random) };
}

/** With more than two seats it is Last one dry. */
export function duelLevel(seed: string, handicap = 0, seats = 2): Level {
  const duel = { ...handicapped(handicap), ...(seats > 2 && { seats, roundsToWin: 1 }) };
  return { mode: "duel", ...arenaOf(seed), ...CONTEST, pace: ticksOf(4.5), duel };
}

/** Two who share a board against each other get this classic level of Rush: open, with a boulder or two. */
const GROUND = 2;

/** One board for two against each other. Replacing takes a moment too, so that a square is not fought over for ever. */
export function againstLevel(seed: string): Level {
  const { grid, pieces } = classicLevel(seed, GROUND);
  const costs = { replaceCost: 100, replaceDelay: ticksOf(0.6), unusedCost: 50, pipePoints: 200, extraPipePoints: 200 };
  const tuning = { ...CONTEST.tuning, ...costs, unpaidToRival: 1, queueLength: 4 };
  return { mode: "rush", grid, pieces, ...CONTEST, pace: ticksOf(2), players: "against", tuning };
}
