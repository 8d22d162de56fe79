import { expect, test } from "vitest";
import { Random, seedOf } from "../../pipes/random.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { finish } from "../../pipes/work.ts";
import { drawnNet, picture } from "../drawn.testing.ts";
import { isSolved } from "../water.ts";
import { allSolutions, anyBoard, scramble, wildSolution } from "./plain.testing.ts";
import { notesOn, reasonOut, solutionsFrom, solutionsOf, solveNet } from "./solve.ts";

const solve = (board) => finish(solveNet(board));
const sorted = (solutions) => solutions.map(String).sort();

const wildBoard = (side, seed) => scramble(wildSolution(side, seed), new Random(seed));

test.each([
  ["a tree", "╵┴╴ ╶┤╷", "", "╶┬╴ ╶┴╴"],
  ["a ring", "└└ └└", "", "┌┐ └┘"],
  ["a cross among holes", ".╴. ╵┼╵ .╴.", "", ".╷. ╶┼╴ .╵."],
  ["two stubs alone", "╵╵", "", "╶╴"],
  ["a pipe round a wrapping edge", "╵.╵", "wrap: yes", "╴.╶"],
  ["a tile that is its own neighbour", "│ .", "wrap: yes", "─ ."],
  ["a way round a wall", "╵╵ └└", "walls-east: 0,0", "╷╷ └┘"],
  ["nothing but holes", ".. ..", "", ".. .."],
])("%s has one solution", (_, rows, headers, solved) => {
  const { solutions, board } = solve(drawnNet(rows, headers));
  expect([solutions, picture(board)]).toEqual([1, solved]);
});

test.each([
  ["an odd number of limbs", "╵└ ╵╵"],
  ["too few limbs", "╵╵ ╵╵"],
  ["a cross on the border", "╵┼╵ .╵."],
  ["two rings", "└└└└ └└└└"],
  ["parts that holes keep apart", "└└.╵ └└.╵"],
])("a board with %s has none", (_, rows) => {
  expect(solve(drawnNet(rows))).toEqual({ solutions: 0 });
});

test("on small boards of every kind, the solver finds just what a plain counter does", () => {
  const random = new Random(1);
  const seen = [0, 0, 0];
  for (let count = 0; count < 600; count++) {
    const board = anyBoard(random);
    const all = allSolutions(board);
    const answer = solve(board);
    expect(answer.solutions, picture(board)).toBe(Math.min(2, all.length));
    if (answer.board) expect(all).toContainEqual(answer.board.tiles);
    expect(sorted(finish(solutionsOf(board, [], Number.POSITIVE_INFINITY)))).toEqual(sorted(all));
    seen[answer.solutions]++;
  }
  expect(Math.min(...seen)).toBeGreaterThan(50);
});

test.each(TILING_NAMES.slice(1))("and so it does on a %s grid", (tiling) => {
  const random = new Random(1);
  const seen = new Set();
  for (let count = 0; count < 60; count++) {
    const board = anyBoard(random, tiling === "hexagonal" || tiling === "snubsquare" ? 3 : 2, tiling);
    const all = allSolutions(board);
    expect(sorted(finish(solutionsOf(board, [], Number.POSITIVE_INFINITY)))).toEqual(sorted(all));
    seen.add(Math.min(2, all.length));
  }
  expect(seen.size).toBe(3);
});

test("a join of a tile to itself uses up two limbs, not four", () => {
  const board = drawnNet("┴│┬", "wrap: yes");
  expect(sorted(finish(solutionsOf(board, [], 9)))).toEqual(sorted(allSolutions(board)));
});

test("the search is complete by itself, and its progress runs forwards", () => {
  const board = drawnNet("└└└└└└ └└└└└└ └└└└└└ └└└└└└", "wrap: yes");
  const notes = notesOn(board, []);
  notes.beWary();
  const work = solutionsFrom({ notes, pockets: [[...board.tiles.keys()]] }, 9999);
  const progress = [];
  let step = work.next();
  for (; !step.done; step = work.next()) progress.push(step.value);
  expect(sorted(step.value)).toEqual(sorted(allSolutions(board)));
  expect(progress).toEqual(progress.toSorted());
  expect(progress[0]).toBeGreaterThan(0.1);
  expect(progress.at(-1)).toBeLessThanOrEqual(1);
});

test("of several solutions the same one is always given", () => {
  const random = new Random(9);
  const answers = Array.from({ length: 600 }, () => solve(anyBoard(random)));
  const given = answers.filter(({ solutions }) => solutions > 1).map(({ board }) => picture(board));
  expect(seedOf(given.join())).toBe(3320865089);
});

test("pinned tiles stay as they lie", () => {
  const board = drawnNet("╶─╴", "wrap: yes");
  expect(finish(solutionsOf(board, [0, 1], 2))).toEqual([board.tiles]);
  expect(finish(solutionsOf(drawnNet("╶│╴"), [1], 2))).toEqual([]);
});

test("a large board with many ambiguous places has several solutions, and pauses on the way", () => {
  const board = wildBoard(160, 1);
  const progress = [...solveNet(board)];
  expect(progress.length).toBeGreaterThan(3);
  expect(progress.length).toBeLessThan(100);
  expect(progress.filter((share) => !(share >= 0 && share <= 1))).toEqual([]);
  expect(progress[0]).toBeCloseTo(0.65, 1);
  const { solutions, board: solved } = solve(board);
  expect([solutions, isSolved(solved)]).toEqual([2, true]);
});

test("an impossible place is found without trying every combination of the places before it", () => {
  const board = wildBoard(100, 2);
  const { notes, pockets } = finish(reasonOut(board));
  // Every guess at the last unsettled tile is made to fail.
  const keep = notes.keep.bind(notes);
  notes.keep = (square, kept, from) => keep(square, square === pockets.at(-1)[0] ? 0 : kept, from);
  const work = solutionsFrom({ notes, pockets }, 1);
  const steps = Array.from({ length: 20 }, () => work.next());
  expect(steps.find(({ done }) => done)?.value).toEqual([]);
});

test("counting limbs answers at once what a search would take for ever over", () => {
  const grid = { width: 41, height: 41, wrap: true };
  const tees = { mode: "net", grid, tiles: new Uint8Array(41 * 41).fill(7) };
  const stubsAndElbows = { ...tees, tiles: tees.tiles.map((_, square) => (square % 500 ? 3 : 1)) };
  for (const board of [tees, stubsAndElbows]) expect(solveNet(board).next().value).toEqual({ solutions: 0 });
});

test("a board that reasoning does not finish has no difficulty", () => {
  const { solutions, difficulty } = finish(solveNet(drawnNet("╶╴", "wrap: yes")));
  expect([solutions, difficulty]).toEqual([2, undefined]);
});
