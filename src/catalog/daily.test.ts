import { expect, test } from "vitest";
import { TILING_NAMES } from "../pipes/tilings.ts";
import { finish } from "../pipes/work.ts";
import { tileCount } from "../turning/water.ts";
import { dailyRequest } from "./daily.ts";
import { boardFor } from "./making.ts";

/** Four weeks from a Monday. */
const days = Array.from({ length: 28 }, (_, day) => {
  const date = new Date(Date.UTC(2027, 0, 4 + day)).toISOString().slice(0, 10);
  return finish(boardFor(dailyRequest("net", { date, zone: 0 })));
});

test.each([0, 7, 14, 21])("the week from day %i climbs in grade and in size", (monday) => {
  const week = days.slice(monday, monday + 7);
  expect(week.map(({ request }) => request.difficulty).join(" ")).toBe("easy medium medium hard hard expert expert");
  const sizes = week.map(({ board }) => tileCount(board));
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect(sizes[0]).toBeLessThan(40);
  expect(sizes[6]).toBeGreaterThan(180);
});

test("a fortnight has every tiling, and five days that wrap", () => {
  const fortnight = days.slice(0, 14);
  expect(new Set(fortnight.map(({ request }) => request.grid))).toEqual(new Set(TILING_NAMES));
  expect(fortnight.filter(({ board }) => board.grid.wrap)).toHaveLength(5);
});
