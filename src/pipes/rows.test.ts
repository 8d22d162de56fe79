import fc from "fast-check";
import { expect, test } from "vitest";
import { meshOf } from "./mesh.ts";
import { rowsOf } from "./rows.ts";
import { TILING_NAMES } from "./tilings.ts";

const rowsOn = (tiling, width, height, wrap = false) => rowsOf(meshOf({ tiling, width, height, wrap }));
const all = () => true;

test.each(TILING_NAMES)("four arrows reach every %s tile, whatever holes there are", (tiling) => {
  const side = fc.integer({ min: 3, max: 7 });
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.func(fc.boolean()), (width, height, wrap, kept) => {
      const rows = rowsOn(tiling, width, height, wrap);
      const tiles = new Set(rows.rows.flat().filter((square) => kept(square)));
      const isTile = (square) => tiles.has(square);
      const reached = new Set([...tiles].slice(-1));
      for (const square of reached) {
        for (const way of [1, -1]) {
          reached.add(rows.along(square, way, isTile, wrap)).add(rows.across(square, way, isTile, wrap).square);
        }
      }
      expect(reached).toEqual(tiles);
    }),
    { numRuns: 10 },
  );
});

test("a strip of triangles is one row, from left to right", () => {
  const { rows, rowOf, columnOf } = rowsOn("triangular", 2, 2);
  expect(rows).toEqual([
    [1, 0, 3, 2],
    [5, 4, 7, 6],
  ]);
  expect([rowOf[4], columnOf[4]]).toEqual([1, 1]);
  expect(rowsOn("etrat", 2, 2).rows.flat()).toHaveLength(6);
});

test("going down hexagons keeps to a plumb line", () => {
  const rows = rowsOn("hexagonal", 5, 5);
  const path = [{ square: 2 }];
  for (let step = 0; step < 5; step++) path.push(rows.across(path[step].square, 1, all, false, path[step].plumb));
  expect(path.map(({ square }) => square)).toEqual([2, 7, 12, 17, 22, 22]);
});

test("only a wrapping board is left by one edge for the other, and then as its picture repeats", () => {
  expect([true, false].map((wraps) => rowsOn("square", 3, 3, true).along(3, -1, all, wraps))).toEqual([5, 3]);
  expect([true, false].map((wraps) => rowsOn("square", 3, 3, true).across(1, -1, all, wraps).square)).toEqual([7, 1]);
  expect(rowsOn("hexagonal", 5, 4, true).across(0, -1, all, true).square).toBe(16);
  expect(rowsOn("hexagonal", 5, 4, true).across(15, 1, all, true).square).toBe(0);
  expect(rowsOn("hexagonal", 5, 4, true).across(4, -1, all, true).square).toBe(15);
});
