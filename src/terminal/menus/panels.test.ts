import { expect, test } from "vitest";
import { Seat } from "../face.testing.ts";

test.each([48, 62, 80, 120])("in %i columns, each weekday of the calendar stands over its dates", async (width) => {
  const { text } = await new Seat({ width }).open("#mode=daily");
  const lines = text.split("\n");
  const heading = lines.findIndex((line) => line.includes("Tue"));
  const ends = (line, pattern) => [...line.matchAll(pattern)].map((match) => match.index + match[0].length);
  const [names, dates] = [ends(lines[heading], /\w+/g), ends(lines[heading + 1], /\d+/g)];
  expect(names).toHaveLength(7);
  expect(new Set(names.map((end, day) => end - dates[day])).size).toBe(1);
});
