import { expect, test } from "vitest";
import { finish } from "../pipes/work.ts";
import { drawnNet, drawnTap } from "../turning/drawn.testing.ts";
import { startTurning } from "../turning/game.ts";
import { bestSolution, hintFor } from "../turning/solution.ts";
import { explanationOf, hintText } from "./explanation.ts";

const solvedOf = (puzzle) => finish(bestSolution(puzzle)).board;
const explained = (puzzle) =>
  finish(explanationOf(puzzle, solvedOf(puzzle))).map(({ tile, text }) => `${tile}: ${text}`);

test("a Net is explained tile by tile, each as the board then lies", () => {
  expect(explained(drawnNet("╵─╵"))).toMatchInlineSnapshot(`
    [
      "0: Pointing up, down or left would run off the board. Turn it once clockwise.",
      "1: Pointing up would run off the board. So it is correct as it lies.",
      "2: Pointing up, right or down would run off the board. Turn it once anticlockwise.",
    ]
  `);
});

test("where reasoning runs out it says so, and goes on from there", () => {
  expect(explained(drawnNet("╵╵", "wrap: yes"))).toMatchInlineSnapshot(`
    [
      "0: Reasoning runs out here. In a solution, the marked tile is turned once clockwise.",
      "1: The tile on its left is already correct, and points at it. Turn it once anticlockwise.",
    ]
  `);
});

test("a Tap is explained from the tap to the drain", () => {
  expect(explained(drawnTap("┘│┐ ─..", 2, 0)).map((step) => step.slice(0, 2))).toEqual(["2:", "1:", "0:", "3:"]);
});

test("a hint in writing gives the place of each step, and of the tiles that it marks", () => {
  const board = drawnNet("╶┐╷┌╴ ┌┘└┤╷ └┬┬┴┤ ╶└└╴╵");
  expect(hintText(board, finish(hintFor(startTurning(board), solvedOf(board))))).toMatchInlineSnapshot(`
    "At row 1, column 2: Pointing up would run off the board. So it must point down.
    At row 4, column 3: Pointing down would run off the board. So it must point up.
    At row 2, column 2: The tile above must point at it, as shown. So it cannot point down.
    At row 3, column 2: The tile above cannot point at it, as shown. So it is correct as it lies.
    At row 4, column 2: Pointing down would run off the board. Pointing up and right would close a loop through the marked tiles. Turn it once anticlockwise. Marked: row 3, column 3; row 4, column 3; row 3, column 2."
  `);
});
