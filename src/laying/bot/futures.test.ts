import { expect, test } from "vitest";
import { CROSS, EAST, HORIZONTAL, NORTH } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { RUSH_TUNING } from "../tuning.ts";
import { countIn, futuresOf, setOf, shareOf } from "./futures.ts";

const ELBOW = NORTH | EAST;

function chance(tuning, shape, wanted, deals) {
  return shareOf(finish(futuresOf(tuning)).sets, setOf(shape, wanted, deals));
}

test("countIn counts bits, the sign's too", () => {
  expect([0, 1, 0b1011, -1, 1 << 31].map(countIn)).toEqual([0, 1, 3, 32, 1]);
});

test("no future brings more pieces than it has deals, and every one keeps the drought bound", () => {
  expect([chance(RUSH_TUNING, ELBOW, 1, 0), chance(RUSH_TUNING, ELBOW, 4, 3)]).toEqual([0, 0]);
  expect([chance(RUSH_TUNING, ELBOW, 1, 16), chance(RUSH_TUNING, ELBOW, 2, 32)]).toEqual([1, 1]);
});

test("the chances follow the level's weights", () => {
  const even = { ...RUSH_TUNING, drought: 1e5 };
  expect(Math.abs(chance(even, ELBOW, 1, 5) - (1 - (13 / 15) ** 5))).toBeLessThan(0.1);
  const { wait } = finish(futuresOf({ ...even, elbowWeight: 0, crossWeight: 2 }));
  expect([wait[ELBOW], Math.round(wait[CROSS]), Math.round(wait[HORIZONTAL])]).toEqual([Infinity, 4, 2]);
});
