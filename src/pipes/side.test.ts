import { expect, test } from "vitest";
import { glyphOf, maskAt } from "../formats/boards/glyph.ts";
import {
  EAST,
  limbCount,
  NORTH,
  opposite,
  SOUTH,
  shapeOf,
  sideName,
  sidesOf,
  stepsBetween,
  turn,
  WEST,
} from "./side.ts";

const MASKS = [...Array(16).keys()];
const PAIRS = MASKS.flatMap((from) => MASKS.map((to) => [from, to]));

test("north is 1, east 2, south 4 and west 8", () => {
  expect([NORTH, EAST, SOUTH, WEST]).toEqual([1, 2, 4, 8]);
  expect([1, 2, 4, 8].map(sideName)).toEqual(["north", "east", "south", "west"]);
});

test.each(["╵╶╷╴╵", "└┌┐┘└", "├┬┤┴├", "│─│─│", "┼┼┼┼┼", "....."])("a tile turns clockwise through %s", (glyphs) => {
  expect([0, 1, 2, 3, 4].map((quarters) => glyphOf(turn(maskAt(glyphs, 0), quarters))).join("")).toBe(glyphs);
});

test("turns add up, either way", () => {
  for (const [mask, quarters] of PAIRS) {
    expect(turn(turn(mask, quarters), -5)).toBe(turn(mask, quarters - 5));
  }
});

test("opposite sides face each other", () => {
  expect([NORTH, EAST, SOUTH, WEST].map(opposite)).toEqual([SOUTH, WEST, NORTH, EAST]);
});

test("a mask is the sum of its sides, which are as many as its limbs", () => {
  for (const mask of MASKS) {
    expect(sidesOf(mask).reduce((sum, side) => sum + side, 0)).toBe(mask);
    expect(limbCount(mask)).toBe(sidesOf(mask).length);
  }
});

test("every mask has a shape", () => {
  const drawn = {};
  for (const mask of MASKS) drawn[shapeOf(mask)] = (drawn[shapeOf(mask)] ?? "") + glyphOf(mask);
  expect(drawn).toEqual({ blank: ".", stub: "╵╶╷╴", straight: "│─", elbow: "└┌┘┐", tee: "├┴┤┬", cross: "┼" });
});

test("masks of one shape are joined by the shortest turn, and others by none", () => {
  for (const [from, to] of PAIRS) {
    const quarters = stepsBetween(from, to);
    expect(quarters !== undefined).toBe(shapeOf(from) === shapeOf(to));
    if (quarters === undefined) continue;
    expect(turn(from, quarters)).toBe(to);
    const ways = [-3, -2, -1, 0, 1, 2, 3].filter((way) => turn(from, way) === to);
    expect(Math.abs(quarters)).toBe(Math.min(...ways.map(Math.abs)));
  }
});
