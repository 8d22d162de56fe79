import { expect, test } from "vitest";
import { maskAt } from "../formats/boards/glyph.ts";
import { started } from "./drawn.testing.ts";
import { tipFor } from "./guide.ts";

const tip = (rows, glyphs, target = 3) =>
  tipFor({ ...started(rows, { target }), queues: [[...glyphs].map((glyph) => maskAt(glyph, 0))] });

const FLOOR = "...... ...... ......";

test.each([
  ["extend", `>..... ${FLOOR}`, "─│││", 1],
  ["link", `>.─... ${FLOOR}`, "─│││", 1],
  ["ahead", `>..... ${FLOOR}`, "│┐││", 7],
  ["turn", `>─┘... ${FLOOR}`, "┐│││", 2],
  ["park", `>..... ${FLOOR}`, "││││", 23],
  ["park", `>..... ${FLOOR}`, "┘┘┘┘", 23],
])("%s: on %s with %s", (why, rows, glyphs, square) => {
  expect(tip(rows, glyphs)).toMatchObject({ why, square });
});

test("a piece laid ahead comes with the way to it, and is never more than two pieces away", () => {
  expect(tip(`>..... ${FLOOR}`, "│┐").route.map(({ square }) => square)).toEqual([1, 7]);
  expect(tip(">..#.. ##.... ......", "│─┐").route.map(({ square }) => square)).toEqual([1, 2, 8]);
  expect(tip(">...#. ###... ......", "│──┐").why).toBe("park");
});

test("a piece is parked off the way that the queue will take, and on bare board while there is any", () => {
  expect(tip(">.... ....│", "┌─", 1).square).toBe(4);
});

test("a line that is long enough and closed needs no tip", () => {
  expect(tip(">───#", "│")).toBeUndefined();
});

test("a line that is hemmed in gets a tip only while it is short of its target", () => {
  const tipAt = (target) => tip(">──.# ##### .....", "─", target);
  expect([tipAt(3), tipAt(2), tipAt(1)]).toEqual([{ why: "park", square: 10 }, undefined, undefined]);
});

test("the way to a piece laid ahead ends at it, though the queue could go further", () => {
  expect(tip(`>..... ${FLOOR}`, "│┐└─").route.map(({ square }) => square)).toEqual([1, 7]);
});
