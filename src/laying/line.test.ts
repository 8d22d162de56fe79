import { expect, test } from "vitest";
import { started } from "./drawn.testing.ts";
import { farthestFrom, lineOf, roomOf } from "./line.ts";

function lineOn(rows) {
  const game = started(rows);
  return lineOf(game, game.head);
}

test("a line's room ends at blocked squares and at its own pipe, but not at dry pipe", () => {
  expect([">..#..", ">─┐ #.│ ...", ">.b..", ">─#.."].map((rows) => roomOf(lineOn(rows)))).toEqual([2, 4, 4, 0]);
  expect(roomOf(lineOn("... >─. ###"))).toBe(4);
  expect(roomOf(lineOn(">...."), 3)).toBe(3);
});

test("of no squares, none is the farthest", () => {
  expect([[], [2, 4, 3]].map((squares) => farthestFrom(lineOn(">...."), squares))).toEqual([undefined, 4]);
});
