import { expect, test } from "vitest";
import { isSolved } from "../../turning/water.ts";
import { complaint } from "./boards.testing.ts";
import { readBoard, writeBoard } from "./boards.ts";

const HEXAGONS = "mode: net\ngrid: hexagonal\nsize: 2x2\nnote: Three tiles\n23 5/4\n6 .\n";

test("a tile is its open sides, clockwise from the top, and after a slash its walls", () => {
  const board = readBoard(HEXAGONS);
  expect([[...board.tiles], [...board.grid.walls]]).toEqual([
    [6, 16, 32, 0],
    [0, 8, 1, 0],
  ]);
  expect([isSolved(board), writeBoard(board)]).toEqual([true, HEXAGONS]);
});

test("it may be typed loosely, with a wall on either of its tiles", () => {
  expect(readBoard("Grid: Hexagonal\r\nnote: Three tiles\r\n 32,  5\r\n\r\n   6/1 .")).toEqual(readBoard(HEXAGONS));
});

test("squares may name their grid and size too", () => {
  expect(readBoard("grid: square\nsize: 2x1\n╶╴")).toEqual(readBoard("2x1:14"));
});

test.each([
  ["grid: penrose\n1", /^Line 1, column 7: expected grid to be square, hexagonal/],
  [
    "grid: hexagonal\n1 7",
    `Line 2, column 3: expected "." or this hexagon's open sides, numbered from 1 to 6, but found "7".`,
  ],
  ["grid: hexagonal\n1 ╶", /^Line 2, column 3: expected "." or/],
  ["grid: hexagonal\n1 2\n1", "Line 3, column 2: expected a row of 2 tiles, but found 1."],
  ["grid: hexagonal\n1 2\n1 2 3", "Line 3, column 5: expected a row of 2 tiles, but found 3."],
  ["grid: hexagonal\nsize: 1x2\n1", "Line 3, column 1: expected 2 rows for a 1x2 hexagonal board, but found 1."],
  ["grid: hexagonal\nwalls-east: 0,0\n1", /^Line 2, column 1: a hexagonal board has no "walls-east"/],
  ["grid: hexagonal", /expected the rows of a board/],
  ["grid: cube\n1 2 3", /expected a line "size: WxH" above this board, which a cube grid needs/],
  ["grid: cube\nsize: big\n1 2 3", /^Line 2, column 7: expected size to be WIDTHxHEIGHT/],
  ["grid: etrat\nsize: 1x1\n1 2 .", /^Line 3, column 1: expected ".", since this place lies outside/],
  ["grid: octagonal\nsize: 800x800\n1", /has 1,280,000 tiles: the limit for Net is 1,000,000/],
  ["mode: net\nsize: 3x3\n╶╴", /^Line 2, column 7: expected size to be 2x1, as the picture is/],
])("%j is refused", (text, message) => {
  expect(complaint(() => readBoard(text))).toMatch(message);
});
