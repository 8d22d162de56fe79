// What a finished game adds to the records, and what they say of a kind of game or a run of Dailies.

import type { Request } from "../catalog/request.ts";
import type { Mode } from "../game/families.ts";
import type { Result } from "../game/rules.ts";
import type { Records } from "./merge.ts";
import { type SavedGame, saveOf } from "./save.ts";
import type { Finish } from "./tables.ts";
import { compare, kindOf, standing } from "./tables.ts";

export function bestOf({ bests }: Records, request: Request, assisted: boolean): Finish | undefined {
  const kind = kindOf(request);
  return bests.find((best) => kindOf(best.request) === kind && best.assisted === assisted);
}

export function dailyOf({ dailies }: Records, mode: Mode, date: string): Records["dailies"][number] | undefined {
  return dailies.find((daily) => daily.mode === mode && daily.date === date);
}

/** Every Rush ends in a leak, so any that scores counts. Other games must be won. */
function counts({ mode }: Request, { outcome, score }: Result): boolean {
  return mode === "rush" ? score > 0 : outcome === "won";
}

/** Whether a game is a Daily whose result already stands. Its board is known, so it sets no record. */
export function isPractice(records: Records, { mode, daily }: Request): boolean {
  return daily !== undefined && dailyOf(records, mode, daily.date) !== undefined;
}

/** What a finished game adds to the records. */
export function booking(records: Records, id: string, { playedAt, request, replay }: SavedGame, stars = 0): Records {
  if (isPractice(records, request)) return saveOf({});
  const { mode, daily, level = 1 } = request;
  const { title, assisted, result } = replay;
  const finish = { id, playedAt, request, title, assisted, result };
  const competes = counts(request, result) && kindOf(request);
  const best = bestOf(records, request, assisted);
  const better = !best || compare(standing(mode, result), standing(mode, best.result)) < 0;
  return saveOf({
    bests: competes && better ? [finish] : [],
    // Before version 3 a table of one was kept only as its best.
    finishes: competes ? [...(best ? [best] : []), finish] : [],
    stars: competes && stars > 0 ? [{ level, assisted, stars }] : [],
    lessons: request.lesson ? [{ name: request.lesson }] : [],
    dailies: daily ? [{ mode, ...daily, assisted, result }] : [],
  });
}

/** A local date, as YYYY-MM-DD, and the zone's minutes east of UTC. */
export interface LocalDay {
  readonly date: string;
  readonly zone: number;
}

/** A move this far east can swallow a date. A change to summer time cannot, and is less. */
const FLIGHT_MINUTES = 120;
const DAY_MILLISECONDS = 86_400_000;

/** The run of days that is not yet broken today. */
export function streakOf(days: readonly LocalDay[], today: LocalDay): number {
  const runs: { last: LocalDay; length: number }[] = [];
  for (const day of days.toSorted((one, other) => dayNumber(one) - dayNumber(other))) {
    const run = runs.at(-1);
    if (run && carriesOn(run.last, day)) runs[runs.length - 1] = { last: day, length: run.length + 1 };
    else runs.push({ last: day, length: 1 });
  }
  // The earliest, since a later one can only have been played with the clock set forward.
  return runs.find(({ last }) => carriesOn(last, today))?.length ?? 0;
}

function carriesOn(last: LocalDay, next: LocalDay): boolean {
  const flewEast = next.zone - last.zone >= FLIGHT_MINUTES;
  return dayNumber(next) - dayNumber(last) <= (flewEast ? 2 : 1);
}

function dayNumber({ date }: LocalDay): number {
  return Date.parse(date) / DAY_MILLISECONDS;
}
