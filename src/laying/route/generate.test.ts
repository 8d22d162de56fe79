import { expect, test } from "vitest";
import { writeBoard } from "../../formats/boards/boards.ts";
import { seedOf } from "../../pipes/random.ts";
import { CROSS } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { isRouteSolved, laidOn, mustFill, ROUTE_SIZE, withAllFixed, withAllLifted, withAnswer } from "./board.ts";
import { generateRoute, withEnoughClues } from "./generate.ts";
import { drawnRoute, plainSolutions } from "./plain.testing.ts";
import { solveRoute } from "./solve.ts";

const made = (difficulty, seed, size = ROUTE_SIZE) => finish(generateRoute({ seed: `test ${seed}`, size, difficulty }));
const solved = (board) => finish(solveRoute(board));
const masksOf = ({ pieces }) => pieces.map(({ mask }) => mask);

test.each([
  ["easy", 1610269619],
  ["medium", 1078797125],
  ["hard", 4098084023],
])(
  "a dozen %s boards are always the same, have one solution by a plain search, and need the reasoning promised",
  (difficulty, digest) => {
    const all = Array.from({ length: 12 }, (_, seed) => made(difficulty, seed));
    const boards = all.map(({ board }) => board);
    // Links and dailies name a board by its seed, so these must not change unnoticed.
    expect(seedOf(boards.map((board) => writeBoard(board)).join())).toBe(digest);
    for (const { board, difficulty: grade } of all) {
      const answer = solved(board);
      expect([grade, answer.difficulty, answer.solutions]).toEqual([difficulty, difficulty, 1]);
      expect(plainSolutions(board)).toEqual([masksOf(answer.board)]);
      expect(isRouteSolved(answer.board)).toBe(true);
      expect(board.tray.length, "most of the line is left to the player").toBeGreaterThan(
        board.pieces.filter(mustFill).length,
      );
    }
    const features = [
      ({ tray }) => tray.includes(CROSS),
      ({ pieces }) => pieces.some(({ outlet }) => outlet),
      ({ grid }) => grid.wrap,
    ];
    expect(features.map((feature) => boards.some(feature))).toEqual([
      difficulty !== "easy",
      difficulty === "hard",
      difficulty === "hard",
    ]);
  },
);

test("a seed always gives the same board", () => {
  expect(made("medium", 1)).toEqual(made("medium", 1));
  expect(made("medium", 1).board).not.toEqual(made("medium", 2).board);
});

test("a board too small to be hard is the nearest there is, and says so", () => {
  const { board, difficulty } = made("hard", 0, { width: 3, height: 3 });
  expect(difficulty).not.toBe("hard");
  expect(solved(board)).toMatchObject({ solutions: 1, difficulty });
});

test("a big board is always the same too, and reports its progress from 0 towards 1", () => {
  const work = generateRoute({ seed: "big", size: { width: 12, height: 10 }, difficulty: "medium" });
  const progress = [];
  let step = work.next();
  for (; !step.done; step = work.next()) progress.push(step.value);
  expect([Math.min(...progress), Math.max(...progress)]).toEqual([0, expect.closeTo(0.99, 1)]);
  expect(seedOf(writeBoard(step.value.board))).toMatchInlineSnapshot(`3522191595`);
});

test("a drawn line with several solutions gets clues until it has one, and a line with one gets none", () => {
  for (const [board, fixes] of [
    [drawnRoute("──┐└", ">...# ....W"), true],
    [drawnRoute("─┐└", ">... .#.W"), false],
  ]) {
    const line = withAnswer(board, solved(board).board);
    const work = () => withEnoughClues(line, "a");
    const clued = finish(work());
    expect([withAllFixed(clued), plainSolutions(withAllLifted(clued)).length]).toEqual([withAllFixed(line), 1]);
    expect([laidOn(clued).length < board.tray.length, laidOn(clued).length > 0]).toEqual([fixes, true]);
    expect([...work()]).toEqual(board.tray.map((_, at) => at / board.tray.length));
  }
});
