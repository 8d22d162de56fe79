import { expect, test } from "vitest";
import { CROSS, EAST, HORIZONTAL, NORTH } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { NOTHING_DEALT } from "../dealer.ts";
import { PIPES } from "../piece.ts";
import { RUSH_TUNING } from "../tuning.ts";
import { countIn, futuresOf, setOf, shareOf } from "./futures.ts";

const ELBOW = NORTH | EAST;

function chance(tuning, shape, wanted, deals, count = NOTHING_DEALT) {
  return shareOf(finish(futuresOf(tuning, count)).sets, setOf(shape, wanted, deals));
}

test("countIn counts bits, the sign's too", () => {
  expect([0, 1, 0b1011, -1, 1 << 31].map(countIn)).toEqual([0, 1, 3, 32, 1]);
});

test("no future brings more pieces than it has deals, and every one keeps the drought bound", () => {
  expect([chance(RUSH_TUNING, ELBOW, 1, 0), chance(RUSH_TUNING, ELBOW, 4, 3)]).toEqual([0, 0]);
  expect([chance(RUSH_TUNING, ELBOW, 1, 16), chance(RUSH_TUNING, ELBOW, 2, 32)]).toEqual([1, 1]);
});

test("the chances follow the level's weights", () => {
  const even = { ...RUSH_TUNING, drought: 1e5, deckSets: 0 };
  expect(Math.abs(chance(even, ELBOW, 1, 5) - (1 - (13 / 15) ** 5))).toBeLessThan(0.1);
  const { wait } = finish(futuresOf({ ...even, elbowWeight: 0, crossWeight: 2 }, NOTHING_DEALT));
  expect([wait[ELBOW], Math.round(wait[CROSS]), Math.round(wait[HORIZONTAL])]).toEqual([Infinity, 4, 2]);
});

test("a pipe with no weight still comes by the drought bound", () => {
  expect(finish(futuresOf({ ...RUSH_TUNING, elbowWeight: 0 }, NOTHING_DEALT)).wait[ELBOW]).toBe(16);
});

test("the futures follow from the count: what is overdue comes, and what the deck has run out of does not", () => {
  const each = (elbow, other) => PIPES.map((pipe) => (pipe === ELBOW ? elbow : other));
  expect(chance(RUSH_TUNING, ELBOW, 1, 1, { away: each(15, 0), deck: each(2, 2) })).toBe(1);
  expect(chance(RUSH_TUNING, ELBOW, 1, 12, { away: each(0, 1), deck: each(0, 2) })).toBe(0);
});

test("further off than a future runs, a modest want is met and a greedy one is not", () => {
  expect([chance(RUSH_TUNING, ELBOW, 8, 150), chance(RUSH_TUNING, ELBOW, 60, 150)]).toEqual([1, 0]);
});
