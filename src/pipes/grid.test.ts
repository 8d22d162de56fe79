import { expect, test } from "vitest";
import {
  area,
  beyond,
  coordinates,
  isSquare,
  NOWHERE,
  neighbour,
  onEdge,
  reachFrom,
  squareAt,
  stepsApart,
} from "./grid.ts";
import { EAST, NORTH, SOUTH, WEST } from "./side.ts";

const STEPS = [
  [NORTH, 0, -1],
  [EAST, 1, 0],
  [SOUTH, 0, 1],
  [WEST, -1, 0],
];

test("squares run row by row from the top left", () => {
  const size = { width: 4, height: 3 };
  expect(area(size)).toBe(12);
  expect(squareAt(size, 1, 2)).toBe(9);
  for (let square = 0; square < 12; square++) expect(squareAt(size, ...coordinates(size, square))).toBe(square);
  expect(coordinates(size, 7)).toEqual([3, 1]);
});

test("only a whole number on the board is a square", () => {
  const tried = [-1, 0, 0.5, 11, 12, Number.NaN];
  expect(tried.filter((square) => isSquare({ width: 4, height: 3 }, square))).toEqual([0, 11]);
});

test.each([
  [4, 3],
  [1, 2],
  [2, 1],
])("on %i by %i, a neighbour is one step away, and lies round an edge only if the grid wraps", (width, height) => {
  const size = { width, height };
  for (let square = 0; square < area(size); square++) {
    for (const [side, right, down] of STEPS) {
      const [x, y] = [(square % width) + right, Math.floor(square / width) + down];
      const outside = x < 0 || y < 0 || x === width || y === height;
      const next = squareAt(size, (x + width) % width, (y + height) % height);
      expect(onEdge(size, square, side)).toBe(outside);
      expect(neighbour({ ...size, wrap: true }, square, side)).toBe(next);
      expect(neighbour({ ...size, wrap: false }, square, side)).toBe(outside ? NOWHERE : next);
    }
  }
  expect(isSquare(size, NOWHERE)).toBe(false);
});

test("a wall hides the neighbour on its side alone, which is still beyond it", () => {
  const grid = { width: 3, height: 1, wrap: true, walls: Uint8Array.of(0, EAST, WEST) };
  expect([neighbour(grid, 1, EAST), neighbour(grid, 2, WEST), neighbour(grid, 1, WEST)]).toEqual([NOWHERE, NOWHERE, 0]);
  expect(beyond(grid, 1, EAST)).toBe(2);
});

test("on an open board every square is reached, nearest first, in as many steps as it is apart", () => {
  const grid = { width: 5, height: 3, wrap: false };
  for (let start = 0; start < area(grid); start++) {
    const steps = [...reachFrom(grid, start, () => true)];
    expect(steps).toHaveLength(area(grid));
    expect(steps).toEqual(
      steps.map(([square]) => [square, stepsApart(grid, start, square)]).sort((a, b) => a[1] - b[1]),
    );
  }
});

test("reaching goes round what is shut, and stops once it has enough", () => {
  const reach = (enough) => reachFrom({ width: 3, height: 2, wrap: false }, 0, (square) => square !== 1, enough);
  expect([reach().get(2), reach().has(1), [...reach(3).keys()]]).toEqual([4, false, [0, 3, 4]]);
});
