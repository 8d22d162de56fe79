import { expect, test } from "vitest";
import { area, beyond } from "../../pipes/grid.ts";
import { seedOf } from "../../pipes/random.ts";
import { CROSS, limbCount, opposite, sidesOf } from "../../pipes/side.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { finish } from "../../pipes/work.ts";
import { DIFFICULTIES, NET_SIZE } from "../board.ts";
import { drawnNet, picture } from "../drawn.testing.ts";
import { isSolved, tileCount } from "../water.ts";
import { fillOutline, generateNet, mendNet, scrambled } from "./generate.ts";
import { everyHint } from "./hint.ts";
import { allSolutions, plainGrade, wildSolution } from "./plain.testing.ts";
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
  const solved = drawnNet("╶╴");
  expect(
    Array.from({ length: 80 }, (_, seed) => scrambled(solved, `${seed}`)).filter((board) => isSolved(board)),
  ).toEqual([]);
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

/** How many suppositions the explanation of a board makes, as a player would be shown it. */
function suppositionsIn(board) {
  const steps = [];
  finish(everyHint(board, finish(solveNet(board)).board.tiles, (hint) => steps.push(...hint.steps)));
  expect(steps.filter(({ why }) => why === "searched")).toEqual([]);
  return steps.filter(({ why }) => why === "suppose").length;
}

test.each([
  ...TILING_NAMES.map((grid) => ({ grid, size: square(9), wrap: grid === "triangular" })),
  { size: square(15) },
  { size: square(20), wrap: true },
  { size: square(13), grid: "hexagonal", outline: "ring" },
])("an expert board needs a supposition for every 25 tiles, and no search: %o", (options) => {
  const { board, difficulty } = make({ ...options, difficulty: "expert" });
  expect([difficulty, plainGrade(board)]).toEqual(["expert", "hard"]);
  expect(finish(solveNet(board))).toMatchObject({ solutions: 1, difficulty: "expert" });
  expect(suppositionsIn(board)).toBeGreaterThanOrEqual(tileCount(board) / 25);
});

test("an expert board's suppositions come in every quarter of it", () => {
  const { board } = make({ size: square(24), difficulty: "expert" });
  const quarters = new Set();
  const note = ({ why, square: at }) => why === "suppose" && quarters.add(`${at % 24 < 12} ${at < 12 * 24}`);
  finish(everyHint(board, finish(solveNet(board)).board.tiles, ({ steps }) => steps.forEach(note)));
  expect(quarters.size).toBe(4);
});

test("a board that cannot be an expert's is the nearest", () => {
  expect(make({ size: square(4), difficulty: "expert" }).difficulty).toBe("medium");
  expect(make({ difficulty: "expert", walls: 1 }).difficulty).toBe("easy");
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

// Links and dailies name a board by its seed, so these must not change unnoticed.
test("a seed always gives the same small board", () => {
  expect(picture(make({ size: square(5) }).board)).toMatchInlineSnapshot(`"└└╶╶╷ ╴┘├── ┌╴┴┬┤ ├│├╶┴ ╶╴┬╴╷"`);
});

const digestOf = (options) => seedOf(make(options).board.tiles.join());

test("a seed always gives the same large board", () => {
  expect(KINDS.map((kind) => digestOf({ ...kind, size: { width: 50, height: 40 } })).join()).toMatchInlineSnapshot(
    `"563017852,1906919087,3207218345,3336391625,3180268404,1601443313,1371135627,3745524244,3395126111,2558489230,1944780152,3978483058"`,
  );
});

test("a seed always gives the same board on each tiling", () => {
  const digests = TILING_NAMES.map((grid, at) =>
    digestOf({ grid, size: square(12), wrap: at % 2 === 1, difficulty: "medium", branching: at / 8 }),
  );
  expect(digests.join()).toMatchInlineSnapshot(
    `"618022672,3417833529,1826244019,3100471837,3437446115,4201392008,3244621510,3864635111,1835052203"`,
  );
});

test.each(["square", "hexagonal", "triangular"])("the dial runs from corridors to branches: %s", (grid) => {
  const [few, usual, many] = [0, undefined, 1].map((branching) => {
    const { tiles } = make({ grid, size: square(30), branching, difficulty: "medium" }).board;
    return tiles.filter((mask) => limbCount(mask) === 1).length / tiles.length;
  });
  expect(few).toBeLessThan(usual - 0.08);
  expect(many).toBeGreaterThan(usual + 0.02);
});

test("a board that no tree can make unambiguous gets walls", () => {
  const { board } = make({ grid: "rhombitrihexagonal", size: square(3), wrap: true, difficulty: "medium" });
  expect([limbsIn(board.grid.walls) > 0, allSolutions(board).length]).toEqual([true, 1]);
});

test("a drawn outline is filled, with a cross only where nothing else would reach", () => {
  const { grid, tiles } = drawnNet(".╵. ╵╵╵ .╵.");
  const { board } = finish(fillOutline(grid, tiles, order()));
  expect(picture(board)).toBe(".╷. ╶┼╴ .╵.");
});

test("scrambling keeps each tile's shape, and ends even if no tile can be turned", () => {
  const solved = drawnNet("╶┬╴ ╶┴╴");
  expect(picture(finish(solveNet(scrambled(solved, "a"))).board)).toBe("╶┬╴ ╶┴╴");
  expect(picture(scrambled(drawnNet("┼", "wrap: yes"), "a"))).toBe("┼");
});

test("an ambiguous solution is mended by a small change, and a good one is left alone", () => {
  const good = drawnNet("╶┬╴ ╶┴╴");
  const wild = wildSolution(20, 3);
  expect(finish(solveNet(wild)).solutions).toBe(2);
  const mended = finish(mendNet(wild, "a"));
  expect([isSolved(mended), finish(solveNet(mended)).solutions]).toEqual([true, 1]);
  expect(mended.tiles.filter((mask, at) => mask !== wild.tiles[at]).length).toBeLessThan(20);
  expect(finish(mendNet(good, "a"))).toEqual(good);
  expect([drawnNet("┌┐ └┘"), drawnNet("╶╶")].map((board) => finish(mendNet(board, "a")))).toEqual([
    undefined,
    undefined,
  ]);
});

test.each(["triangular", "snubsquare", "etrat"])(
  "a hard %s board, which seldom comes by chance, is made so",
  (grid) => {
    const { board, difficulty } = make({ grid, difficulty: "hard" });
    expect([difficulty, plainGrade(board), finish(solveNet(board)).difficulty]).toEqual(["hard", "hard", "hard"]);
  },
);
