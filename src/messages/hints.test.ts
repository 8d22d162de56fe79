import { expect, test } from "vitest";
import { EAST, NORTH, SOUTH, WEST } from "../pipes/side.ts";
import { hintSentence } from "./hints.ts";

const said = (objections, viewTurn = 0) => hintSentence({ why: "reasoned", mask: EAST, objections }, NORTH, viewTurn);
const against = (rule, ...sides) => sides.map((sides) => ({ rule, sides }));

test.each([
  [against("stubs", NORTH), "Pointing up would join two dead ends."],
  [against("edge", NORTH, WEST), "Pointing up or left would run off the board."],
  [against("wall", NORTH, SOUTH, WEST), "Pointing up, down or left would hit a wall."],
  [against("island", NORTH | SOUTH), "Pointing up and down would cut off an island."],
  [against("loop", NORTH | WEST, SOUTH), "Pointing up and left, or down, would close a loop."],
  [against("needed", EAST), "It has to meet the tile on its right."],
  [against("needed", SOUTH, WEST), "It has to meet the tiles below and on its left."],
  [
    [...against("hole", NORTH), ...against("closed", SOUTH), ...against("hole", WEST)],
    "Pointing up or left would lead into a hole. Pointing down would find no pipe to meet.",
  ],
  [[{ rule: "lookahead", sides: NORTH, clash: "loop" }], "Pointing up would soon force a loop among the marked tiles."],
])("%j reads: %s", (objections, sentence) => {
  expect(said(objections)).toBe(`${sentence} Turn it once clockwise.`);
});

test("directions are as a turned view shows them", () => {
  expect(said(against("stubs", NORTH), 1)).toMatch(/^Pointing right /);
  expect(said(against("needed", WEST), 1)).toMatch(/the tile above\./);
});

test.each([
  ["locked", SOUTH, "The marked tile is locked the wrong way. Unlock it and turn it twice."],
  ["searched", WEST, "Reasoning runs out here. In a solution, the marked tile is turned once anticlockwise."],
  ["route", EAST, "Turn the marked tile once clockwise: it is on a cheapest route."],
])("a %s hint says what to do", (why, mask, sentence) => {
  expect(hintSentence({ why, mask, objections: [] }, NORTH, 0)).toBe(sentence);
});
