import { expect, test } from "vitest";
import { area, beyond } from "../../pipes/grid.ts";
import { seedOf } from "../../pipes/random.ts";
import { CROSS, limbCount, opposite, sidesOf } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { DIFFICULTIES } from "../board.ts";
import { picture } from "../drawn.testing.ts";
import { isSolved } from "../water.ts";
import { generateNet, NET_SIZE } from "./generate.ts";
import { allSolutions, plainGrade } from "./plain.testing.ts";
import { solveNet } from "./solve.ts";

const order = (options) => ({ seed: "a", size: NET_SIZE, difficulty: "easy", wrap: false, walls: 0, ...options });
const make = (options) => finish(generateNet(order(options)));
const square = (side) => ({ width: side, height: side });
const limbsIn = (masks = []) => masks.reduce((sum, mask) => sum + limbCount(mask), 0);

const KINDS = DIFFICULTIES.flatMap((difficulty) =>
  [false, true].flatMap((wrap) => [0, 0.1].map((walls) => ({ difficulty, wrap, walls }))),
);

test.each(KINDS)("a board is an unsolved tree with one solution, graded truly: %o", (kind) => {
  for (const seed of "ab") {
    const { board, difficulty } = make({ ...kind, seed, size: { width: 6, height: 5 } });
    expect(board).toMatchObject({ mode: "net", grid: { width: 6, height: 5, wrap: kind.wrap } });
    expect(limbsIn(board.tiles)).toBe(2 * (area(board.grid) - 1));
    expect(board.tiles).not.toContain(CROSS);
    expect(isSolved(board)).toBe(false);
    expect(allSolutions(board)).toHaveLength(1);
    expect([difficulty, plainGrade(board)]).toEqual([kind.difficulty, kind.difficulty]);
  }
});

test("a board that scrambles back into its solution is scrambled again", () => {
  expect(isSolved(make({ size: square(3), seed: "389020" }).board)).toBe(false);
});

test("mending beside the border stays on the board", () => {
  expect(finish(solveNet(make({ seed: "11", difficulty: "hard" }).board)).solutions).toBe(1);
});

test("a difficulty that is out of reach gives way to the nearest", () => {
  expect(make({ size: square(3), difficulty: "medium" }).difficulty).toBe("easy");
  expect(make({ size: square(4), difficulty: "hard" }).difficulty).toBe("medium");
});

test("a difficulty that is only rare is looked for until it is found", () => {
  for (const seed of "abc") expect(make({ seed, size: square(5), difficulty: "hard" }).difficulty).toBe("hard");
});

test("looking for a rare board pauses often, and not for ever", () => {
  const progress = [...generateNet(order({ size: square(20), difficulty: "hard", walls: 1 }))];
  expect(progress.length).toBeGreaterThan(5);
  expect(progress.length).toBeLessThan(50);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress[0]).toBeLessThan(0.1);
  expect(progress.at(-1)).toBeCloseTo(1, 1);
});

test("making a large board pauses, and its progress runs forwards", () => {
  const progress = [...generateNet(order({ size: square(100), difficulty: "hard" }))];
  expect(progress.length).toBeLessThan(50);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress[0]).toBeGreaterThan(0.1);
  expect(progress.at(-1)).toBeGreaterThan(progress[0]);
  expect(progress.at(-1)).toBeLessThan(1);
});

test.each([
  [{ walls: 0.5 }, 18],
  [{ walls: 1 }, 36],
  [{ walls: 0.001 }, 1],
  [{ walls: 1, wrap: true }, 50],
  [{ walls: 0.2, size: square(41) }, 320],
  [{ wrap: true }, 4],
  [{ wrap: true, difficulty: "medium" }, 0],
  [{}, 0],
])("%o puts up %i walls", (options, count) => {
  const { board } = make(options);
  const { grid } = board;
  expect(limbsIn(grid.walls) / 2).toBe(count);
  expect("walls" in grid).toBe(count > 0);
  const oneSided = (mask, at) => sidesOf(mask).some((side) => !(grid.walls[beyond(grid, at, side)] & opposite(side)));
  expect(grid.walls?.some(oneSided)).toBeFalsy();
  expect(finish(solveNet(board)).solutions).toBe(1);
});

// Links, dailies and replays name a board by its seed, so these must not change.
test("a seed always gives the same small board", () => {
  expect(picture(make({ size: square(5) }).board)).toMatchInlineSnapshot(`"┐┌╵╷╴ ╵┌┴─│ ┐╶├┴┤ ├│┴╷┤ ╵╶┤╷╷"`);
});

const DIGESTS = [
  2850987960, 613139206, 1318025893, 3914614317, 1615778507, 1328480909, 2912044952, 444350007, 1052531870, 476696918,
  3928980503, 3642982289,
];

test.each(KINDS)("a seed always gives the same large board: %o", (kind) => {
  const { board } = make({ ...kind, size: { width: 90, height: 60 } });
  expect(seedOf(picture(board))).toBe(DIGESTS[KINDS.indexOf(kind)]);
});

test.each([
  ["mended by the easy rules alone", 4, 4, { seed: "0", wrap: true }, 1227750270],
  [
    "the first of its grade, when the grade ordered is out of reach",
    4,
    4,
    { seed: "0", difficulty: "hard" },
    2661069085,
  ],
  ["the largest that is never rechecked in patches", 40, 25, { seed: "0", wrap: true }, 1775142000],
  ["rechecked in large patches", 60, 60, { seed: "2" }, 3559900848],
])("a seed always gives the same board: %s", (_, width, height, options, digest) => {
  expect(seedOf(picture(make({ ...options, size: { width, height } }).board))).toBe(digest);
});

test("a board of over a thousand tiles pauses after each pass that mends it", () => {
  const progressOf = (width) => [...generateNet(order({ size: { width, height: 25 } }))];
  expect([progressOf(40), progressOf(41).slice(0, 2)]).toEqual([[], [0.5, 0.75]]);
});

test("a huge board also pauses while it is mended and rechecked, and no more often than that", () => {
  expect([...generateNet(order({ seed: "0", size: square(200) }))]).toHaveLength(15);
});
