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
