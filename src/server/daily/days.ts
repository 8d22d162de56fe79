const HOUR = 60 * 60 * 1000;
/** A date begins 14 hours before it does in UTC, in Kiribati, and ends 12 hours after, on Baker Island. */
const [OPENS, CLOSES] = [-14 * HOUR, 36 * HOUR];

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** Whether it is that date somewhere on Earth. */
export function isDayOpen(date: string, now: number): boolean {
  return now >= Date.parse(date) + OPENS && !isDayOver(date, now);
}

export function isDayOver(date: string, now: number): boolean {
  return now >= Date.parse(date) + CLOSES;
}
