import type { Level } from "../../laying/level.ts";
import { ARCADE_TUNING, PLANNING_TUNING, RUSH_TUNING, type Tuning } from "../../laying/tuning.ts";
import { FormatError, type TextPlace } from "../parsing/error.ts";
import { type Headers, writeHeaders } from "../parsing/headers.ts";
import { readChoice } from "../parsing/value.ts";
import type { Spellings } from "./numbers.ts";
import { asCount, asSeconds, keysOf, readNumbers, writeNumbers } from "./numbers.ts";

const SCORINGS = { rush: RUSH_TUNING, arcade: ARCADE_TUNING, planning: PLANNING_TUNING };
const NAMES = Object.keys(SCORINGS) as (keyof typeof SCORINGS)[];
const USUAL_SCORING = { rush: "rush", campaign: "arcade", duel: "planning" } as const;

const POINTS = asCount(0, 100_000);
const FACTOR = asCount(1, 100);
const WEIGHT = asCount(0, 100);

const NUMBERS: Spellings<Tuning> = {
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
  replaceDelay: asSeconds(0, 10),
  unusedCost: POINTS,
  fastSpeed: FACTOR,
  reservoirTime: FACTOR,
  pumpReach: asCount(0, 100),
  pumpSpeed: FACTOR,
  straightWeight: WEIGHT,
  elbowWeight: WEIGHT,
  crossWeight: WEIGHT,
  // Six pipes must each have their turn within the bound, with a deal to spare.
  drought: asCount(6, 100_000),
  deckSets: asCount(0, 100),
  linkPoints: POINTS,
  linkSteps: FACTOR,
  tidyMost: FACTOR,
  floodPoints: POINTS,
  earlyOnClear: asCount(0, 1),
  unpaidToRival: asCount(0, 1),
  alternatePoints: POINTS,
  queueLength: asCount(1, 5),
  repeatDelay: asSeconds(0, 10),
};

const FIELDS = Object.keys(NUMBERS) as (keyof Tuning)[];

export const TUNING_KEYS = ["scoring", ...keysOf(NUMBERS)];

/** One of the named sets of numbers, with any single numbers that the level changes. */
export function readTuning(headers: Headers, mode: Level["mode"], start: TextPlace): Tuning {
  const scoring = headers.take("scoring", (header) => readChoice(header, NAMES)) ?? USUAL_SCORING[mode];
  const tuning = { ...SCORINGS[scoring], ...readNumbers(headers, NUMBERS) };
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
  const changed = Object.fromEntries(changes(scoring).map((field) => [field, tuning[field] ?? 0]));
  return writeHeaders([["scoring", scoring !== usual && scoring]]) + writeNumbers(changed, NUMBERS);
}
