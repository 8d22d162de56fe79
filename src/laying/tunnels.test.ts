import { expect, test } from "vitest";
import { glyphOf } from "../formats/boards/glyph.ts";
import { NOWHERE, neighbour, onEdge } from "../pipes/grid.ts";
import { opposite, SIDES } from "../pipes/side.ts";
import { tunnelledGrid, tunnelMouths, tunnelsOf } from "./tunnels.ts";

const SIZE = { width: 4, height: 3 };
const SQUARES = [...Array(12).keys()];

test("a grid without tunnels is plain", () => {
  expect(tunnelledGrid(SIZE, { rows: [], columns: [] })).toEqual({ ...SIZE, wrap: false });
});

test.each([
  [[1], [], ".... ╴..╶ ...."],
  [[], [1, 2], ".╵╵. .... .╷╷."],
  [[0], [3], "╴..└ .... ...╷"],
])("rows %j and columns %j have mouths at %s, and no other way off the board", (rows, columns, mouths) => {
  const grid = tunnelledGrid(SIZE, { rows, columns });
  expect(SQUARES.map((square) => glyphOf(tunnelMouths(grid, square))).join("")).toBe(mouths.replaceAll(" ", ""));
  for (const square of SQUARES) {
    for (const side of SIDES) {
      const next = neighbour(grid, square, side);
      if (next === NOWHERE) expect(onEdge(grid, square, side)).toBe(true);
      else expect(neighbour(grid, next, opposite(side))).toBe(square);
    }
  }
});

test.each([
  { rows: [], columns: [] },
  { rows: [2], columns: [] },
  { rows: [0, 1], columns: [3] },
])("a grid gives back the tunnels that it was made with: %j", (tunnels) => {
  expect(tunnelsOf(tunnelledGrid({ width: 5, height: 3 }, tunnels))).toEqual(tunnels);
});
