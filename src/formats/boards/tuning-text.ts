import type { Level } from "../../laying/level.ts";
import { ARCADE_TUNING, PLANNING_TUNING, RUSH_TUNING, type Tuning } from "../../laying/tuning.ts";
import { FormatError, type TextPlace } from "../parsing/error.ts";
import { type Headers, writeHeaders } from "../parsing/headers.ts";
import { readChoice, readTicks, readWhole, writeTicks } from "../parsing/value.ts";

const SCORINGS = { rush: RUSH_TUNING, arcade: ARCADE_TUNING, planning: PLANNING_TUNING };
const NAMES = Object.keys(SCORINGS) as (keyof typeof SCORINGS)[];
const USUAL_SCORING = { rush: "rush", campaign: "arcade", duel: "planning" } as const;

const POINTS = [0, 100_000] as const;
const FACTOR = [1, 100] as const;
const WEIGHT = [0, 100] as const;

const RANGES: Record<keyof Tuning, readonly [least: number, most: number]> = {
  pipePoints: POINTS,
  extraPipePoints: POINTS,
  bonusPoints: POINTS,
  extraBonusPoints: POINTS,
  crossPoints: POINTS,
  drainPoints: POINTS,
  earlyPoints: POINTS,
  crossGoal: FACTOR,
  crossGoalPoints: POINTS,
  replaceCost: POINTS,
  replaceDelay: [0, 10],
  unusedCost: POINTS,
  fastSpeed: FACTOR,
  reservoirTime: FACTOR,
  pumpReach: [0, 100],
  pumpSpeed: FACTOR,
  straightWeight: WEIGHT,
  elbowWeight: WEIGHT,
  crossWeight: WEIGHT,
  // Six pipes must each have their turn within the bound, with a deal to spare.
  drought: [6, 100_000],
  deckSets: [0, 100],
  linkPoints: POINTS,
  linkSteps: FACTOR,
  tidyMost: FACTOR,
  floodPoints: POINTS,
  earlyOnClear: [0, 1],
  unpaidToRival: [0, 1],
  alternatePoints: POINTS,
  queueLength: [1, 5],
  repeatDelay: [0, 10],
};

const FIELDS = Object.keys(RANGES) as (keyof Tuning)[];

/** These are written in seconds, like every time in board text. */
const TIMES: readonly (keyof Tuning)[] = ["replaceDelay", "repeatDelay"];

function keyOf(field: keyof Tuning): string {
  return field.replace(/[A-Z]/g, "-$&").toLowerCase();
}

export const TUNING_KEYS = ["scoring", ...FIELDS.map(keyOf)];

/** One of the named sets of numbers, with any single numbers that the level changes. */
export function readTuning(headers: Headers, mode: Level["mode"], start: TextPlace): Tuning {
  const scoring = headers.take("scoring", (header) => readChoice(header, NAMES)) ?? USUAL_SCORING[mode];
  const tuning = { ...SCORINGS[scoring] };
  for (const field of FIELDS) {
    const read = TIMES.includes(field) ? readTicks : readWhole;
    const value = headers.take(keyOf(field), (header) => read(header, ...RANGES[field]));
    if (value !== undefined) tuning[field] = value;
  }
  if (tuning.straightWeight + tuning.elbowWeight + tuning.crossWeight > 0) return tuning;
  throw new FormatError("expected straight-weight, elbow-weight or cross-weight to be more than 0.", start);
}

export function writeTuning({ mode, tuning }: Level): string {
  const changes = (scoring: keyof typeof SCORINGS) =>
    FIELDS.filter((field) => tuning[field] !== SCORINGS[scoring][field]);
  const usual = USUAL_SCORING[mode];
  // No header can take away a number that a named set has.
  const fitting = NAMES.filter((name) => changes(name).every((field) => tuning[field] !== undefined));
  const lines = (name: keyof typeof SCORINGS) => changes(name).length + Number(name !== usual);
  const scoring = fitting.reduce((best, name) => (lines(name) < lines(best) ? name : best), usual);
  const valueAt = (field: keyof Tuning) => (TIMES.includes(field) ? writeTicks(tuning[field] ?? 0) : tuning[field]);
  return writeHeaders([
    ["scoring", scoring !== usual && scoring],
    ...changes(scoring).map((field) => [keyOf(field), valueAt(field)] as const),
  ]);
}
