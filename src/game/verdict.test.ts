import { expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { finish } from "../pipes/work.ts";
import { solutionsOf } from "../turning/net/solve.ts";
import { judge, starsFrom } from "./verdict.ts";

const SEEDS = ["a", "b", "c"];
const verdictOn = (text, sharpened) => finish(judge(readBoard(text), SEEDS, sharpened));
const level = (target, pace) => `target: ${target}\nfuse: ${4 * pace}\npace: ${pace}\n.....\n>....\n.....\n.....`;

test("a level's verdict sharpens with each pair of games", () => {
  const told = [];
  const verdict = verdictOn(level(3, 4), (partial) => told.push(partial));
  expect([told.map(({ games }) => games), told.at(-1)]).toEqual([[1, 2, 3], verdict]);
});

test("a level that asks for more is harder, and one that the bot never wins has no difficulty or stars", () => {
  const [gentle, demanding, hopeless] = [level(2, 4), level(13, 3), level(18, 0.05)].map((text) => verdictOn(text));
  expect(gentle).toMatchObject({ slow: 1, quick: 1, difficulty: 1 });
  expect(demanding.difficulty).toBeGreaterThan(2);
  expect([hopeless.slow, hopeless.quick, hopeless.difficulty, hopeless.stars]).toEqual([0, 0, undefined, undefined]);
});

test("the second star is half the lower quartile, and the third the median", () => {
  expect(starsFrom([5000, 1000, 2040, 3049, 4000])).toEqual([1000, 3000]);
});

test("the tiles called ambiguous are those on which the solutions differ", () => {
  const board = readBoard("5x5:8686247dd4cdbc328fe215994");
  const [first, ...others] = finish(solutionsOf(board, [], 1000));
  const differing = [...first.keys()].filter((square) => others.some((tiles) => tiles[square] !== first[square]));
  expect(finish(judge(board, [])).tiles.toSorted((a, b) => a - b)).toEqual(differing);
});

test.each([
  ["mode: tap\ntap: 0\ndrain: 0\n─\n─", { kind: "solvable", par: 2 }],
  ["mode: tap\ntap: 0\ndrain: 0\n┐\n─", { kind: "unsolvable" }],
  ["mode: net\n╷╴", { kind: "solvable", par: 1, difficulty: "easy" }],
  ["mode: net\n╶┼", { kind: "unsolvable" }],
])("%j is judged", (text, verdict) => {
  expect(verdictOn(text)).toMatchObject(verdict);
});
