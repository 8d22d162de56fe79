const FORMS = {
  day: { day: "numeric", month: "short", year: "numeric" },
  longDay: { weekday: "long", day: "numeric", month: "long" },
  month: { month: "short", year: "numeric" },
  weekday: { weekday: "short" },
  time: { timeStyle: "short" },
} as const;

/** A format is slow to make, so each is made once, when it is first wanted. */
const formats: Partial<Record<keyof typeof FORMS, Intl.DateTimeFormat>> = {};

/** Words for a date given as YYYY-MM-DD, or for a local time given as if it were in UTC. */
export function dateName(date: string | number, form: keyof typeof FORMS): string {
  formats[form] ??= new Intl.DateTimeFormat("en-GB", { ...FORMS[form], timeZone: "UTC" });
  return formats[form].format(new Date(date));
}

/** Such as "Today 14:05" or "12 Mar 2026", for a moment in milliseconds since 1970. */
export function momentName(at: number, today: { date: string; zone: number }): string {
  const local = at + today.zone * 60_000;
  return new Date(local).toISOString().startsWith(today.date)
    ? `Today ${dateName(local, "time")}`
    : dateName(local, "day");
}
