import { expect, test } from "vitest";
import { streakOf } from "./records.ts";

/** A day of March 2026, and after a space its zone. */
function day(text) {
  const [date, zone = 0] = text.split(" ");
  return { date: `2026-03-${date.padStart(2, "0")}`, zone: Number(zone) };
}

test.each([
  ["nothing played", [], "5", 0],
  ["played today", ["3", "4", "5"], "5", 3],
  ["not yet played today", ["3", "4"], "5", 2],
  ["a day missed", ["2", "3"], "5", 0],
  ["begun again", ["1", "2", "4", "5"], "5", 2],
  ["summer time, which skips no date", ["3 0", "4 0"], "6 60", 0],
  ["a flight east that swallows a date", ["3 -480", "5 600", "6 600"], "6 600", 3],
  ["just landed from it", ["2 -480", "3 -480"], "5 600", 2],
  ["a flight west to the day before", ["4 600", "5 600"], "4 -480", 2],
  ["a clock set back", ["3", "4", "5"], "1", 3],
  ["a game played with the clock set forward", ["3", "4", "28", "5"], "5", 3],
])("%s", (_, days, today, streak) => {
  expect(streakOf(days.map(day), day(today))).toBe(streak);
});

test("every date follows the one before, over month ends, leap days and a century", () => {
  const date = (index) => ({ date: new Date(Date.UTC(2095, 0, index)).toISOString().slice(0, 10), zone: 0 });
  const days = Array.from({ length: 3000 }, (_, index) => date(index));
  expect(streakOf(days, date(3000))).toBe(3000);
  for (let index = 0; index < 3000; index++) expect(streakOf([date(index)], date(index + 2))).toBe(0);
});
