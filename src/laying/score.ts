import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import type { Level } from "./level.ts";
import type { Piece } from "./piece.ts";

/** The lines of the tally, in the order that it shows them. */
export const SCORE_LINES = [
  "pipes",
  "extra",
  "bonus",
  "fast",
  "alternated",
  "links",
  "crosses",
  "crossGoal",
  "drain",
  "flood",
  "early",
  "tidy",
  "unpaid",
  "replaced",
  "unused",
] as const;

export type ScoreLine = (typeof SCORE_LINES)[number];

/** How often each line has scored, and what that came to. */
export type Tally = { readonly [line in ScoreLine]?: { readonly count: number; readonly points: number } };

export interface Award {
  readonly line: ScoreLine;
  readonly count: number;
  /** Negative for a cost. */
  readonly points: number;
}

export function scoreOf(tally: Tally): number {
  return Object.values(tally).reduce((score, { points }) => score + points, 0);
}

export function countOf(tally: Tally, line: ScoreLine): number {
  return tally[line]?.count ?? 0;
}

/** Adds awards in order. The lines always sum to a score of zero or more. */
export function credit(tally: Tally, awards: readonly Award[]): Tally {
  const next = { ...tally };
  for (const { line, count, points } of payable(tally, awards)) {
    next[line] = { count: countOf(next, line) + count, points: (next[line]?.points ?? 0) + points };
  }
  return next;
}

/** What awards really come to: a cost takes only what the player has, and one that takes nothing is left out. */
export function payable(tally: Tally, awards: readonly Award[]): Award[] {
  let score = scoreOf(tally);
  return awards.flatMap((each) => {
    const points = Math.max(each.points, -score);
    score += points;
    return points === 0 ? [] : [{ ...each, points }];
  });
}

export function pointsOf(awards: readonly Award[]): number {
  return awards.reduce((sum, { points }) => sum + points, 0);
}

/** `count` of something at `each` points apiece. What is worth nothing under a level's tuning gets no line. */
export function award(line: ScoreLine, each: number, count = 1): Award[] {
  return each * count === 0 ? [] : [{ line, count, points: each * count }];
}

export function earlyAwards({ tuning }: Level, fuseLeft: number): Award[] {
  const points = Math.floor((tuning.earlyPoints * fuseLeft) / TICKS_PER_SECOND);
  return award("early", points);
}

/** For filling the pipe that makes the line `distance` long. The fast pace doubles its plain worth, never a bonus. */
export function fillAwards({ target, tuning }: Level, piece: Piece, distance: number, whollyFast: boolean): Award[] {
  const extra = distance > target;
  const plain = extra ? tuning.extraPipePoints : tuning.pipePoints;
  const worth =
    piece.kind === "bonus"
      ? award("bonus", extra ? tuning.extraBonusPoints : tuning.bonusPoints)
      : award(extra ? "extra" : "pipes", plain);
  return whollyFast ? [...worth, ...award("fast", plain)] : worth;
}

/** For filling the second axis of the `crossed`th cross. */
export function crossAwards({ tuning }: Level, crossed: number): Award[] {
  const goal = crossed === tuning.crossGoal ? award("crossGoal", tuning.crossGoalPoints) : [];
  return [...award("crosses", tuning.crossPoints), ...goal];
}

/** For one piece that joins `ahead` pipes to the line. The rise ends, so that many good link-ups beat one huge one. */
export function linkAwards({ tuning: { linkPoints = 0, linkSteps = 1 } }: Level, ahead: number): Award[] {
  const rising = Math.min(ahead, linkSteps);
  return award("links", linkPoints * ((rising * (rising + 1)) / 2 + ahead - rising));
}

/** For filling a pipe that came from the other queue than the piece before it. */
export function alternateAwards({ tuning }: Level): Award[] {
  return award("alternated", tuning.alternatePoints ?? tuning.pipePoints);
}
