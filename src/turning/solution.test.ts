import { expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { Random } from "../pipes/random.ts";
import { finish } from "../pipes/work.ts";
import { turnsBetween } from "./compare.ts";
import { drawnNet, drawnTap } from "./drawn.testing.ts";
import { applyTurning, startTurning } from "./game.ts";
import { commandsFor } from "./hint.ts";
import { cheapestSolution } from "./net/cheapest.ts";
import { generateNet } from "./net/generate.ts";
import { allSolutions, anyBoard, scramble, wildSolution } from "./net/plain.testing.ts";
import { ambiguousTiles, falseClaims } from "./net/possible.ts";
import { solutionsOf } from "./net/solve.ts";
import { bestSolution, hintFor, hintsToSolve } from "./solution.ts";
import { generateTap } from "./tap/generate.ts";
import { isSolved } from "./water.ts";

/** Small boards of every kind, then larger ones with a few pockets, each with all its solutions. */
function boardsWithSolutions() {
  const random = new Random(6);
  const small = Array.from({ length: 200 }, () => anyBoard(random, 4, random.pick(["square", "square", "hexagonal"])));
  const large = Array.from({ length: 40 }, (_, seed) => scramble(wildSolution(16, seed, seed % 2 === 1), random));
  return [...small, ...large].map((board) => [board, finish(solutionsOf(board, [], Number.POSITIVE_INFINITY))]);
}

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
  const boards = boardsWithSolutions();
  expect(boards.filter(([, all]) => all.length > 2).length).toBeGreaterThan(30);
  for (const [board, all] of boards) {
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
  for (const [board, all] of boardsWithSolutions()) {
    const squares = [...board.tiles.keys()];
    const claims = squares.slice(0, 40).map((square) => ({ square, sides: 3, open: board.tiles[square] }));
    const untrue = claims.filter(({ square, open }) => all.every((tiles) => (tiles[square] ^ open) & 3));
    expect(finish(falseClaims(board, claims))).toEqual(untrue);
    const varying = squares.filter((square) => all.some((tiles) => tiles[square] !== all[0][square]));
    expect(finish(ambiguousTiles(board))).toEqual(varying);
  }
});

test.each([
  [
    "Net",
    () =>
      finish(generateNet({ seed: "a", size: { width: 5, height: 4 }, difficulty: "easy", wrap: false, walls: 0 }))
        .board,
  ],
  ["Tap", () => finish(generateTap({ seed: "a", size: { width: 6, height: 5 }, difficulty: "easy" }))],
])("the commands of the hints solve a %s at par, asked one by one or all at once", (_, make) => {
  const start = make();
  const { board, par } = finish(bestSolution(start));
  const follow = (game, hint) =>
    commandsFor(game, hint).reduce((now, command) => applyTurning(now, command).game, game);
  const all = [];
  finish(hintsToSolve(start, board, (hint) => all.push(hint)));
  let oneByOne = startTurning(start);
  while (!oneByOne.solved) oneByOne = follow(oneByOne, finish(hintFor(oneByOne, board)));
  for (const game of [oneByOne, all.reduce(follow, startTurning(start))])
    expect([game.solved, game.moves]).toEqual([true, par]);
});

test("a Tap's hints go from the tap to the drain, each saying how its tile lies", () => {
  const all = [];
  finish(hintsToSolve(drawnTap("│└ └│", 1, 0), drawnTap("┌┘ ││", 1, 0), (hint) => all.push(hint)));
  expect(all.map(({ square }) => square)).toEqual([1, 0, 2]);
  expect(all[0].steps).toEqual([{ why: "route", square: 1, objections: [], open: 9, shut: 6, involved: [] }]);
});

test("a Tap's hint is the first turn on its route", () => {
  const start = drawnTap("─ ─");
  const { square, steps } = finish(hintFor(startTurning(start), drawnTap("│ │")));
  expect([square, steps.map(({ why }) => why)]).toEqual([0, ["route"]]);
});

test("a hint on a locked tile unlocks it first", () => {
  const { game } = applyTurning(startTurning(drawnNet("╵╴")), { type: "lock", square: 0 });
  expect(commandsFor(game, { square: 0, mask: 2 })).toEqual(["lock", "turn"].map((type) => ({ type, square: 0 })));
});
