import { expect, test } from "vitest";
import { TILING_NAMES } from "../../src/pipes/tilings.ts";
import { jsonLines, spillway } from "./spillway.ts";

const run = (line, input) => spillway(line.split(" "), { input }).stdout;
const answers = (line, input) => jsonLines(run(`${line} --json`, input));

test("a board of each grid is written for hexapipes, and answered in that format with its own settings", () => {
  const files = TILING_NAMES.map((grid, at) =>
    run(`generate net --grid ${grid} --size 8x7 --seed a --to hexapipes${at % 2 ? " --wrap" : ""}`),
  );
  const solved = answers("solve", files.join(""));
  expect(solved.map(({ solutions }) => solutions)).toEqual(files.map(() => 1));
  expect(solved.map(({ board }) => JSON.parse(board))).toMatchObject(
    TILING_NAMES.map((grid, at) => ({ grid, width: 8, height: 7, wrap: at % 2 === 1 })),
  );
});

test.each([
  ["generate net --grid cube --to id", /id format holds only squares, and this board's grid is cube/],
  ["generate net --grid octagonal --size 800", /1,280,000 tiles: the limit for Net is 1,000,000/],
  ["generate tap --grid hexagonal", /grid option is for net/],
])("%s is refused", (line, message) => {
  expect(spillway(line.split(" "))).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("--explain puts the reasoning above the answer as comments, or in the JSON as steps", () => {
  const board = run("generate net --grid hexagonal --outline hexagon --branching 0.2 --size 5 --seed a");
  const explained = run("solve --explain", board);
  const [{ steps }] = answers("solve --explain", board);
  expect(
    explained.match(/^\/\/ \d+\. At row \d, column \d: .*/gm).map((line) => line.split(": ").slice(1).join(": ")),
  ).toEqual(steps.map(({ text }) => text));
  expect(new Set(steps.map(({ tile }) => tile)).size).toBe(19);
  expect(run("solve", explained)).toBe(run("solve", board));
});
