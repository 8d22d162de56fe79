import { expect, test } from "vitest";
import { turningScene } from "../game/scene.ts";
import { finish } from "../pipes/work.ts";
import { startTurning } from "../turning/game.ts";
import { netHint } from "../turning/net/hint.ts";
import { solveNet } from "../turning/net/solve.ts";
import { LESSON_NAMES, netLesson } from "./school.ts";

test.each(LESSON_NAMES)("%s has one solution, needs no guess, and starts with its marked tiles wrong", (name) => {
  const { board, solution, marked } = netLesson(name);
  expect(finish(solveNet(board))).toMatchObject({ solutions: 1, difficulty: expect.any(String) });
  expect(marked.filter((square) => board.tiles[square] === solution[square])).toEqual([]);
});

test.each([
  ["corners", "edge"],
  ["border", "edge"],
  ["neighbours", "closed"],
  ["walls", "wall"],
  ["ends", "stubs"],
  ["half", "needed"],
  ["loops", "loop"],
  ["islands", "island"],
  ["hexagons", "edge"],
  ["suppose", "tried"],
  ["wrapping", "stubs"],
])("the first hint in %s is about a marked tile, and uses the rule %s", (name, rule) => {
  const { board, solution, marked } = netLesson(name);
  const { square, steps } = finish(netHint(startTurning(board), solution));
  expect(marked).toContain(square);
  expect(steps.at(-1).objections).toContainEqual(expect.objectContaining({ rule }));
});

test.each(LESSON_NAMES)("putting right the marked tiles of %s brings up no red", (name) => {
  const { board, solution, marked } = netLesson(name);
  const tiles = board.tiles.map((mask, square) => (marked.includes(square) ? solution[square] : mask));
  const { faults } = turningScene({ ...startTurning(board), board: { ...board, tiles } });
  expect(faults.some(Boolean)).toBe(false);
});

test("the lessons on loops, islands and supposing cannot be solved without", () => {
  const grades = ["loops", "islands", "suppose"].map((name) => finish(solveNet(netLesson(name).board)).difficulty);
  expect(grades).toEqual(["medium", "medium", "hard"]);
});
