import { expect, test } from "vitest";
import { worldOf } from "./worlds.ts";

test("a Campaign level is set in its chapter, and a Rush run passes through all six", () => {
  const worlds = (mode, levels) => levels.map((level) => worldOf({ mode }, level));
  expect(worlds("campaign", [1, 6, 7, 30, 31, 36])).toEqual([0, 0, 1, 4, 5, 5]);
  expect(worlds("rush", [1, 2, 3, 12, 13])).toEqual([0, 0, 1, 5, 0]);
  expect(worlds("net", [1, 9])).toEqual([2, 2]);
});

test("a bonus round is set in the chapter that it follows, or else in one of its own", () => {
  const bonus = { kind: "bonus", mode: "rush" };
  expect([worldOf({ ...bonus, chapter: 4 }, 1), worldOf(bonus, 1)]).toEqual([4, 1]);
});
