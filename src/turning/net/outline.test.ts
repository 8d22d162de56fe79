import { expect, test } from "vitest";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { OUTLINES } from "../board.ts";
import { drawnNet } from "../drawn.testing.ts";
import { largestPiece, outlinePlaces } from "./outline.ts";

const meshFor = (tiling, side, wrap = false) => meshOf(gridOn(tiling, { width: side, height: side }, wrap));
const countOf = (places) => places.filter(Boolean).length;

function drawn(tiling, side, outline) {
  const places = Array.from(outlinePlaces(meshFor(tiling, side), outline), (place) => (place ? "o" : "."));
  const indent = (row) => (tiling === "hexagonal" && row % 2 ? " " : "");
  return `\n${Array.from({ length: side }, (_, row) => indent(row) + places.slice(row * side, (row + 1) * side).join(" ")).join("\n")}\n`;
}

test("outlines look like their names", () => {
  expect(drawn("hexagonal", 7, "hexagon")).toMatchInlineSnapshot(`
    "
    . . o o o o .
     . o o o o o .
    . o o o o o o
     o o o o o o o
    . o o o o o o
     . o o o o o .
    . . o o o o .
    "
  `);
  expect(drawn("square", 9, "ring")).toMatchInlineSnapshot(`
    "
    . . . o o o . . .
    . o o o o o o o .
    . o o o o o o o .
    o o o . . . o o o
    o o o . . . o o o
    o o o . . . o o o
    . o o o o o o o .
    . o o o o o o o .
    . . . o o o . . .
    "
  `);
  expect(drawn("square", 11, "heart")).toMatchInlineSnapshot(`
    "
    . . o o . . . o o . .
    . o o o o . o o o o .
    o o o o o o o o o o o
    o o o o o o o o o o o
    o o o o o o o o o o o
    . o o o o o o o o o .
    . . o o o o o o o . .
    . . . o o o o o . . .
    . . . . o o o . . . .
    . . . . o o o . . . .
    . . . . . o . . . . .
    "
  `);
  expect(drawn("square", 7, "heart")).toMatchInlineSnapshot(`
    "
    . o o . o o .
    o o o o o o o
    o o o o o o o
    . o o o o o .
    . . o o o . .
    . . o o o . .
    . . . o . . .
    "
  `);
  expect(drawn("hexagonal", 13, "heart")).toMatchInlineSnapshot(`
    "
    . . o o o . . . o o o . .
     o o o o o o o o o o o o .
    o o o o o o o o o o o o o
     o o o o o o o o o o o o .
    o o o o o o o o o o o o o
     o o o o o o o o o o o o .
    . o o o o o o o o o o o .
     . o o o o o o o o o o . .
    . . . o o o o o o o . . .
     . . . o o o o o o . . . .
    . . . . o o o o o . . . .
     . . . . . o o . . . . . .
    . . . . . . o . . . . . .
    "
  `);
});

test("hexagons make a true hexagon at any odd size", () => {
  expect([3, 5, 9, 11].map((side) => countOf(outlinePlaces(meshFor("hexagonal", side), "hexagon")))).toEqual([
    7, 19, 61, 91,
  ]);
});

test.each(TILING_NAMES)("on a %s grid each outline is one piece, and fills a fair part of the board", (tiling) => {
  for (const mesh of [meshFor(tiling, 16), meshFor(tiling, 16, true)]) {
    for (const outline of OUTLINES) {
      const places = outlinePlaces(mesh, outline);
      expect(largestPiece(mesh, places)).toEqual(places);
      expect(countOf(places) / mesh.count).toBeGreaterThan(0.45);
      expect(countOf(places) / mesh.count).toBeLessThan(0.95);
    }
  }
});

test("the tiles that stick out of a plain board are left off, and a wrapping board has them all", () => {
  const counts = (wrap) => TILING_NAMES.map((tiling) => countOf(outlinePlaces(meshFor(tiling, 7, wrap))));
  expect(counts(false)).toMatchInlineSnapshot(`
    [
      49,
      49,
      85,
      70,
      75,
      46,
      53,
      92,
      66,
    ]
  `);
  expect(counts(true)).toEqual(TILING_NAMES.map((tiling) => meshFor(tiling, 7, true).count));
});

test("a board too small for an outline keeps all its tiles", () => {
  expect(countOf(outlinePlaces(meshFor("square", 3), "heart"))).toBe(9);
});

test("walls and holes divide a board into pieces", () => {
  const { grid, tiles } = drawnNet("╵.╵╵╵╵", "walls-east: 2,0");
  expect([...largestPiece(meshOf(grid), tiles)]).toEqual([0, 0, 0, 1, 1, 1]);
});
