import { expect, test } from "vitest";
import { seedOf } from "../../pipes/random.ts";
import { shapeOf } from "../../pipes/side.ts";
import { DIFFICULTIES, TAP_SIZE } from "../board.ts";
import { picture } from "../drawn.testing.ts";
import { generateTap } from "./generate.ts";
import { promptly } from "./promptly.testing.ts";
import { solveTap } from "./solve.ts";

const PASSABLE = ["straight", "elbow", "tee", "cross"];

function make(seed, difficulty, size = TAP_SIZE) {
  return promptly(generateTap({ seed: `${seed}`, size, difficulty }));
}

function many(count, difficulty, size = TAP_SIZE) {
  return Array.from({ length: count }, (_, seed) => make(seed, difficulty, size));
}

test("a seed always gives the same board, as links need, and another seed gives another", () => {
  const boards = DIFFICULTIES.map((difficulty) => make("abc", difficulty, { width: 9, height: 4 }));
  expect(boards.map((board) => `${board.tap} ${board.drain} ${picture(board)}`)).toMatchInlineSnapshot(`
    [
      "8 5 ┐│─┬│┤─├│ │┴┐─││┐┬─ ┌└│─├──┴┘ └└┼┌│┘┌┐│",
      "6 1 ┼─┌┌┘╷└┘─ ┼┘└│─┘─┐│ ││─├┐┘┴│┬ ╴│┼┌├┼─│┐",
      "3 8 ┼└.├─││─┐ │┘│┼││─│┬ ┌─││─│┐┤. ┼.│╷┴┐└│┘",
    ]
  `);
  expect(make("abc", "easy").tiles).not.toEqual(make("abd", "easy").tiles);
});

// Each of these sits on the edge of one of the generator's limits, or makes the search for par work hard.
test.each([
  [4, 4, "hard", 0, 3887942984, 278],
  [7, 10, "hard", 1, 2371078024, 7],
  [7, 10, "medium", 5, 2973827581, 6],
  [7, 10, "easy", 19, 1464560311, 4],
  [7, 10, "hard", 11, 1670684133, 21],
  [7, 10, "hard", 16, 2405885953, 23],
  [7, 10, "hard", 19, 1439770999, 19],
  [60, 60, "easy", 0, 435691931, 109],
])("%ix%i %s, seed %i, always gives the same board for the same work", (width, height, difficulty, seed, ...known) => {
  const progress = [];
  const board = promptly(generateTap({ seed: `${seed}`, size: { width, height }, difficulty }), progress);
  expect([seedOf(picture(board)), progress.length]).toEqual(known);
});

test("a board is 20x10 by default, with its tap well to one side of its drain or the other", () => {
  const boards = many(8, "easy");
  expect(boards[0]).toMatchObject({ mode: "tap", grid: { width: 20, height: 10, wrap: false } });
  expect(Math.min(...boards.map(({ tap, drain }) => Math.abs(tap - drain)))).toBeGreaterThan(20 / 3);
  expect(new Set(boards.map(({ tap, drain }) => tap < drain)).size).toBe(2);
});

test.each([
  ["easy", PASSABLE],
  ["medium", [...PASSABLE, "stub"]],
  ["hard", [...PASSABLE, "stub", "blank"]],
])("%s boards hold %j", (difficulty, shapes) => {
  for (const { tiles } of many(2, difficulty)) expect(new Set(Array.from(tiles, shapeOf))).toEqual(new Set(shapes));
});

test("making a big board pauses often, and its progress never goes back", () => {
  const progress = [];
  promptly(generateTap({ seed: "big", size: { width: 40, height: 40 }, difficulty: "hard" }), progress);
  expect(progress.length).toBeGreaterThan(20);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1) > 0, progress.at(-1) < 1]).toEqual([0, true, true]);
});

test.each([
  [1, 1, 3],
  [2, 2, 1],
  [3, 3, 2],
  [3, 100, 1],
  [100, 3, 1],
  [7, 10, 3],
])("boards of %ix%i are solvable and unsolved, over %i seeds of each difficulty", (width, height, count) => {
  const boards = DIFFICULTIES.flatMap((difficulty) => many(count, difficulty, { width, height }));
  for (const board of boards) expect(promptly(solveTap(board)).par, picture(board)).toBeGreaterThan(0);
});
