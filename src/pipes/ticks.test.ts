import { expect, test } from "vitest";
import { secondsOf, ticksOf } from "./ticks.ts";

test("time is whole ticks, 120 to the second", () => {
  expect([1, 1.5, 0.01, 0.014].map(ticksOf)).toEqual([120, 180, 1, 2]);
  for (let ticks = 0; ticks <= 120; ticks++) expect(ticksOf(secondsOf(ticks))).toBe(ticks);
});
