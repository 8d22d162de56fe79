// Whether a game was played by numbers that some release's own modes use. A replay carries its numbers, and anyone can edit it.

import { isLevel } from "../game/families.ts";
import type { Replay } from "../game/replay.ts";
import type { Terms } from "../laying/duel/terms.ts";
import { CLASSIC_TERMS, helpFor, MOST_HANDICAP } from "../laying/duel/terms.ts";
import type { Level } from "../laying/level.ts";
import { otherSeat, pairOf } from "../laying/pair.ts";
import { bonusLevel, rushLevel } from "../laying/rush.ts";
import type { Tuning } from "../laying/tuning.ts";
import { ARCADE_TUNING, PLANNING_TUNING, RUSH_TUNING, USUAL_TUNING } from "../laying/tuning.ts";
import { againstLevel, duelLevel } from "../laying/versus-levels.ts";
import { ticksOf } from "../pipes/ticks.ts";
import { campaignLevel } from "./campaign.ts";
import { CAMPAIGN_LENGTH } from "./chapters.ts";
import { calmedFor, RIVALS } from "./rivals.ts";

/** These decide what a game is worth, so they count only all together: no mode pays the best of each. */
const SCORING = (Object.keys(USUAL_TUNING) as (keyof Tuning)[]).filter((field) =>
  /Points$|Cost$|^(crossGoal|linkSteps|tidyMost|earlyOnClear)$/.test(field),
);

/** Rush quickens by small steps from the first of these to the second, so every value between them is in use. */
const FUSES = [ticksOf(2), ticksOf(40)];
const PACES = [ticksOf(0.25), ticksOf(3.2)];

let standards: readonly Level[] | undefined;

/** Today's levels, and the scorings that only earlier releases had. */
function standardLevels(): readonly Level[] {
  const rush = rushLevel("", 1);
  const earlier = [RUSH_TUNING, { ...RUSH_TUNING, deckSets: 0 }, ARCADE_TUNING, PLANNING_TUNING];
  const campaign = Array.from({ length: CAMPAIGN_LENGTH }, (_, before) => campaignLevel(before + 1));
  const others = [bonusLevel(""), againstLevel(""), ...RIVALS.map((_, below) => calmedFor(duelLevel(""), below + 1))];
  return [rush, ...campaign, ...others, ...earlier.map((tuning) => ({ ...rush, tuning }))];
}

export function isStandard({ rounds }: Replay): boolean {
  return rounds.every(({ board }) => !isLevel(board) || hasStandardNumbers(board));
}

function hasStandardNumbers({ tuning, fuse, pace, duel }: Level): boolean {
  standards ??= standardLevels();
  const levels = standards;
  const agree = (fields: readonly (keyof Tuning)[]) =>
    levels.some((level) => fields.every((field) => level.tuning[field] === tuning[field]));
  const fields = Object.keys({ ...USUAL_TUNING, ...tuning }) as (keyof Tuning)[];
  // No fuse is the player's Untimed, which is told as assistance.
  const timed = fuse === undefined || isWithin(fuse, FUSES);
  const paced = isWithin(pace, PACES) || (duel !== undefined && levels.some((level) => level.pace === pace));
  return (
    agree(SCORING) && fields.every((field) => agree([field])) && timed && paced && (!duel || hasStandardTerms(duel))
  );
}

function hasStandardTerms(terms: Terms): boolean {
  const { seats, classic } = terms;
  const steps = Array.from({ length: 2 * MOST_HANDICAP + 1 }, (_, step) => step - MOST_HANDICAP);
  const usual = steps.map((step): Terms => {
    const today = duelLevel("", step, seats).duel as Terms;
    if (!classic) return today;
    // A classic handicap took a rock from the other seat for each step.
    const mostRocks = pairOf((seat) => CLASSIC_TERMS.classic.mostRocks[seat] - helpFor(today, otherSeat(seat)));
    return { ...CLASSIC_TERMS, slower: today.slower, classic: { ...CLASSIC_TERMS.classic, mostRocks } };
  });
  const numbers = ({ classic, ...rest }: Terms) => JSON.stringify(Object.entries({ ...rest, ...classic }).sort());
  return usual.some((each) => numbers(each) === numbers(terms));
}

function isWithin(ticks: number, [least, most]: readonly number[]): boolean {
  return ticks >= least && ticks <= most;
}
