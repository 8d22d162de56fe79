import fc from "fast-check";
import { expect, test } from "vitest";
import { CAMPAIGN_LENGTH, CHAPTERS, nextLevel, openLevels, worldOf } from "./chapters.ts";

const ALL = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => index + 1);
const among = (levels) => (level) => levels.includes(level);
const open = (cleared) => CHAPTERS.flatMap((_, chapter) => openLevels(chapter, among(cleared)));

test("a chapter offers three levels at a time, and four cleared open the next", () => {
  expect(open([])).toEqual([1, 2, 3]);
  expect(open([2])).toEqual([1, 2, 3, 4]);
  expect(open([1, 2, 4])).toEqual([1, 2, 3, 4, 5, 6]);
  expect(open([1, 2, 4, 5])).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("whatever was open when levels came strictly in turn is open still, and clearing a level closes none", () => {
  fc.assert(
    fc.property(fc.subarray(ALL), fc.constantFrom(...ALL), (cleared, more) => {
      const inTurn = ALL.filter((level) => level === 1 || cleared.includes(level) || cleared.includes(level - 1));
      expect(open(cleared)).toEqual(expect.arrayContaining(inTurn));
      expect(open([...cleared, more])).toEqual(expect.arrayContaining(open(cleared)));
    }),
  );
});

test.each(ALL)("a player who can never clear level %i can still clear all the others", (hard) => {
  let cleared = [];
  for (const _ of ALL) cleared = open(cleared).filter((level) => level !== hard);
  expect(cleared).toHaveLength(CAMPAIGN_LENGTH - 1);
});

test("the level offered lies ahead, and goes back for those skipped only at the end", () => {
  const offered = (cleared) => nextLevel(among(cleared));
  expect([[], [1, 3], ALL.filter((level) => level !== 5), ALL].map(offered)).toEqual([1, 4, 5, 36]);
});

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
