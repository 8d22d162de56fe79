import { expect, test } from "vitest";
import { coordinates } from "../../pipes/grid.ts";
import { SIDES } from "../../pipes/side.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import { sourceOf } from "../level.ts";
import { RUSH_TUNING } from "../tuning.ts";
import { classicLevel } from "./classic.ts";
import { count, faultsOf } from "./fairness.testing.ts";

test("the first level is gentle: 9 pipes on a bare 10x7, a 22 s fuse and 1.65 s a pipe", () => {
  const level = classicLevel("any", 1);
  expect(level).toMatchObject({ mode: "rush", grid: { width: 10, height: 7, wrap: false }, tuning: RUSH_TUNING });
  expect(level.target).toBe(9);
  expect([secondsOf(level.fuse), secondsOf(level.pace), count(level, "empty")]).toEqual([22, 1.65, 69]);
});

test("a level depends on its seed and its number, and on nothing that came before", () => {
  const level = classicLevel("one", 50);
  expect(classicLevel("two", 50).pieces).not.toEqual(level.pieces);
  expect(classicLevel("one", 51).pieces).not.toEqual(level.pieces);
  expect(classicLevel("one", 50)).toEqual(level);
});

test("target and blocked squares rise to a cap, and the fuse and the pace keep shortening, in whole ticks", () => {
  const levels = [1, 5, 10, 20, 50, 200, 1_000_000].map((number) => classicLevel("any", number));
  for (const measure of [({ target }) => target, (level) => count(level, "blocked")]) {
    const values = levels.map(measure);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
    expect(values[1]).toBeGreaterThan(values[0]);
    expect(values[1]).toBeLessThan(values.at(-1));
    expect(values.at(-1)).toBe(values.at(-2));
  }
  for (const ticks of [levels.map(({ fuse }) => fuse), levels.map(({ pace }) => pace)]) {
    expect(ticks).toEqual([...new Set(ticks)].sort((a, b) => b - a));
    expect(ticks.every((time) => Number.isInteger(time) && time > 0)).toBe(true);
  }
});

test("the climb is the one that was tuned", () => {
  const steps = [4, 10, 18].map((number) => classicLevel("any", number));
  expect(steps.map((level) => [level.target, count(level, "blocked"), level.fuse, level.pace])).toEqual([
    [9, 2, 2600, 194],
    [12, 5, 2402, 179],
    [18, 9, 2018, 149],
  ]);
});

test("every seed blocks as many squares as the next", () => {
  const counts = Array.from({ length: 30 }, (_, seed) => count(classicLevel(`${seed}`, 99), "blocked"));
  expect(new Set(counts).size).toBe(1);
});

test("the source may be anywhere off the border, and point any way", () => {
  const levels = Array.from({ length: 400 }, (_, seed) => classicLevel(`${seed}`, 1));
  const inner = [...Array(40).keys()].map((at) => `${1 + (at % 8)},${1 + (at >> 3)}`);
  expect(new Set(levels.map((level) => coordinates(level.grid, sourceOf(level)).join()))).toEqual(new Set(inner));
  expect(new Set(levels.map((level) => level.pieces[sourceOf(level)].mask))).toEqual(new Set(SIDES));
});

test("among the most blocked squares the source stands clear, and is never pocketed", () => {
  for (let seed = 100; seed < 200; seed++) {
    expect(faultsOf(classicLevel(`${seed}`, 99)), `seed ${seed}`).toEqual([]);
  }
});
