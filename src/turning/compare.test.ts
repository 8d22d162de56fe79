import { expect, test } from "vitest";
import { finish } from "../pipes/work.ts";
import { mistakesOf, turnsBetween } from "./compare.ts";
import { drawnNet } from "./drawn.testing.ts";
import { applyTurning, startTurning } from "./game.ts";

test("the turns between two lies are each tile's fewest, either way", () => {
  expect(turnsBetween(drawnNet("└└└└─┼."), drawnNet("└┌┐┘│┼.").tiles)).toBe(5);
});

test("a mistake is a wrong tile that the player has locked or turned", () => {
  // In pairs, right then wrong: left alone, locked, turned.
  const solution = drawnNet("└┐└┐┌┐").tiles;
  let game = startTurning(drawnNet("└└└└└└"));
  for (const square of [2, 3]) game = applyTurning(game, { type: "lock", square }).game;
  for (const square of [4, 5]) game = applyTurning(game, { type: "turn", square }).game;
  expect(finish(mistakesOf(game, solution)).tiles).toEqual([3, 5]);
});

test("a tile or a mark is a mistake only if no solution has it so", () => {
  // Two stubs round a wrapping edge can meet on either side, and never above or below.
  const solution = drawnNet("╶╴").tiles;
  const after = (...commands) =>
    commands.reduce((game, command) => applyTurning(game, command).game, startTurning(drawnNet("╵╵", "wrap: yes")));
  const mark = (side, mark) => ({ type: "mark", square: 0, side, mark });
  const game = after({ type: "back", square: 0 }, { type: "lock", square: 1 }, mark(2, "apart"), mark(1, "joined"));
  expect(finish(mistakesOf(game, solution))).toEqual({ tiles: [1], marks: [{ square: 0, side: 1 }] });
});
