import { expect, test } from "vitest";
import { mistakesOf, turnsBetween } from "./compare.ts";
import { drawnNet } from "./drawn.testing.ts";
import { applyTurning, startTurning } from "./game.ts";

test("the turns between two lies are each tile's fewest, either way", () => {
  expect(turnsBetween(drawnNet("└└└└─┼.").tiles, drawnNet("└┌┐┘│┼.").tiles)).toBe(5);
});

test("a mistake is a wrong tile that the player has locked or turned", () => {
  // In pairs, right then wrong: left alone, locked, turned.
  const solution = drawnNet("└┐└┐┌┐").tiles;
  let game = startTurning(drawnNet("└└└└└└"));
  for (const square of [2, 3]) game = applyTurning(game, { type: "lock", square }).game;
  for (const square of [4, 5]) game = applyTurning(game, { type: "turn", square }).game;
  expect(mistakesOf(game, solution)).toEqual([3, 5]);
});
