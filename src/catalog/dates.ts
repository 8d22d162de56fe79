// Dates are YYYY-MM-DD, and are reckoned in UTC, where every day is as long as the next.

export function addDays(date: string, days: number): string {
  const moment = new Date(date);
  moment.setUTCDate(moment.getUTCDate() + days);
  return moment.toISOString().slice(0, 10);
}

/** The first day of the month that is so many months on. */
export function monthAfter(date: string, months: number): string {
  const moment = new Date(date);
  moment.setUTCMonth(moment.getUTCMonth() + months, 1);
  return moment.toISOString().slice(0, 10);
}

/** Every date in the weeks, from Monday to Sunday, that a month touches. */
export function weeksOf(month: string): string[][] {
  const weeks: string[][] = [];
  const sinceMonday = (new Date(month).getUTCDay() + 6) % 7;
  for (let monday = addDays(month, -sinceMonday); monday < monthAfter(month, 1); monday = addDays(monday, 7)) {
    weeks.push([0, 1, 2, 3, 4, 5, 6].map((day) => addDays(monday, day)));
  }
  return weeks;
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}
