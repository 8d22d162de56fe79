import { dealOf } from "../../src/game/replay.ts";
import { advise } from "../../src/laying/bot/bot.ts";
import { applyLaying, startLaying } from "../../src/laying/game.ts";
import { rushLevel } from "../../src/laying/rush.ts";
import { outlookOf } from "../../src/laying/water.ts";
import { coordinates, type Size } from "../../src/pipes/grid.ts";
import { stepsBetween } from "../../src/pipes/side.ts";
import { finish } from "../../src/pipes/work.ts";
import { KEYS } from "../../src/terminal/emulator.testing.ts";
import type { Puzzle } from "../../src/turning/board.ts";
import { bestSolution } from "../../src/turning/solution.ts";

/** The keys that take the cursor to a square from anywhere, by way of the top left corner. */
export function keysTo(size: Size, square: number): string {
  const [x, y] = coordinates(size, square);
  return "w".repeat(size.height) + "a".repeat(size.width) + KEYS.right.repeat(x) + KEYS.down.repeat(y);
}

/** The fewest turns that solve a puzzle: quarters clockwise, or -1, for each tile that needs any. */
export function turnsFor(board: Puzzle): { square: number; quarters: number }[] {
  const solved = finish(bestSolution(board))?.board.tiles ?? board.tiles;
  const turns = [...board.tiles].map((mask, square) => ({
    square,
    quarters: stepsBetween(mask, solved[square]) ?? 0,
  }));
  return turns.filter(({ quarters }) => quarters !== 0);
}

/** The squares on which the coach would lay a Rush level's pieces, in order, until the line is some length. */
export function squaresFor(seed: string, level: number, length: number): number[] {
  let game = startLaying(rushLevel(seed, level), dealOf(seed, level));
  const squares = [];
  for (let advice = advise(game); outlookOf(game).length < length; advice = advise(game, advice.route)) {
    if (!advice || squares.push(advice.square) > 500) throw new Error(`No line was found for the seed "${seed}".`);
    game = applyLaying(game, { type: "lay", square: advice.square }).game;
  }
  return squares;
}
