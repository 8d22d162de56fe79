import { expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { Random } from "../pipes/random.ts";
import { finish } from "../pipes/work.ts";
import { turnsBetween } from "./compare.ts";
import { drawnNet } from "./drawn.testing.ts";
import { cheapestSolution } from "./net/cheapest.ts";
import { allSolutions, anyBoard, scramble, wildSolution } from "./net/plain.testing.ts";
import { ambiguousTiles, falseClaims } from "./net/possible.ts";
import { solutionsOf } from "./net/solve.ts";
import { bestSolution } from "./solution.ts";
import { isSolved } from "./water.ts";

/** Small boards of every kind, then larger ones with a few pockets, each with all its solutions. */
function boardsWithSolutions() {
  const random = new Random(6);
  const small = Array.from({ length: 200 }, () => anyBoard(random, 4, random.pick(["square", "square", "hexagonal"])));
  const large = Array.from({ length: 40 }, (_, seed) => scramble(wildSolution(16, seed, seed % 2 === 1), random));
  return [...small, ...large].map((board) => [board, finish(solutionsOf(board, [], Number.POSITIVE_INFINITY))]);
}

const BOARDS = boardsWithSolutions();

test("of several solutions, par is the cheapest", () => {
  const board = readBoard("5x5:8686247dd4cdbc328fe215994");
  expect(
    allSolutions(board)
      .map((tiles) => turnsBetween(board, tiles))
      .sort(),
  ).toEqual([23, 25]);
  expect(finish(bestSolution(board)).par).toBe(23);
});

test("par is the least over all solutions, on any board", () => {
  expect(BOARDS.filter(([, all]) => all.length > 2).length).toBeGreaterThan(30);
  for (const [board, all] of BOARDS) {
    const best = finish(bestSolution(board));
    expect(best?.par ?? Number.POSITIVE_INFINITY).toBe(Math.min(...all.map((tiles) => turnsBetween(board, tiles))));
    if (best) expect([isSolved(best.board), turnsBetween(board, best.board.tiles)]).toEqual([true, best.par]);
  }
});

test("a board with a great many separate pockets still has a par", () => {
  const solved = wildSolution(100, 1);
  expect(finish(bestSolution(solved)).par).toBe(0);
  expect(finish(cheapestSolution(solved, 100))).toBeUndefined();
});

test("where the search is too long there is a solution, but no par", () => {
  const tees = drawnNet(Array(20).fill("┬".repeat(20)).join(" "), "wrap: yes");
  const best = finish(bestSolution(tees));
  expect([isSolved(best.board), best.par]).toEqual([true, undefined]);
});

test("a claim is false, and a tile ambiguous, just where all the solutions say so", () => {
  for (const [board, all] of BOARDS) {
    const squares = [...board.tiles.keys()];
    const claims = squares.slice(0, 40).map((square) => ({ square, sides: 3, open: board.tiles[square] }));
    const untrue = claims.filter(({ square, open }) => all.every((tiles) => (tiles[square] ^ open) & 3));
    expect(finish(falseClaims(board, claims))).toEqual(untrue);
    const varying = squares.filter((square) => all.some((tiles) => tiles[square] !== all[0][square]));
    expect(finish(ambiguousTiles(board))).toEqual(varying);
  }
});
