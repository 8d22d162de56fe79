import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBoard } from "../../formats/boards/boards.ts";
import { maskAt } from "../../formats/boards/glyph.ts";
import { NOWHERE, neighbour } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { CROSS, NORTH, opposite, SOUTH, sidesOf, stepsBetween, turn } from "../../pipes/side.ts";
import { turnsBetween } from "../compare.ts";
import { drawnTap, picture } from "../drawn.testing.ts";
import { drainSquare, isSolved } from "../water.ts";
import { generateTap } from "./generate.ts";
import { promptly } from "./promptly.testing.ts";
import { cheapestRoute, solveTap, tapHint } from "./solve.ts";

/** Fills a board at random from some tiles, each turned any way. */
function scattered(seed, width, height, glyphs) {
  const random = new Random(seed);
  const shapes = drawnTap(glyphs).tiles;
  const tiles = Uint8Array.from({ length: width * height }, () => turn(random.pick(shapes), random.below(4)));
  const grid = { width, height, wrap: false };
  return { mode: "tap", grid, tiles, tap: random.below(width), drain: random.below(width) };
}

/** The par of a board, having checked that the solved board is solved and is that many turns away. */
function parOf(board) {
  const solution = promptly(solveTap(board));
  if (!solution) return Number.POSITIVE_INFINITY;
  expect([isSolved(solution.board), turnsBetween(board, solution.board.tiles)]).toEqual([true, solution.par]);
  return solution.par;
}

/** Tries every lie of every tile. It knows nothing of routes. */
function parByEveryLie(board, square = 0) {
  if (square === board.tiles.length) return isSolved(board) ? 0 : Number.POSITIVE_INFINITY;
  const lying = (by) => ({ ...board, tiles: board.tiles.with(square, turn(board.tiles[square], by)) });
  return Math.min(...[0, 1, -1, 2].map((by) => Math.abs(by) + parByEveryLie(lying(by), square + 1)));
}

/** Tries every line of tiles from the tap that uses none twice. */
function parByEveryLine(board, square = board.tap, entry = NORTH, used = []) {
  let best = Number.POSITIVE_INFINITY;
  if (square === NOWHERE || used.includes(square)) return best;
  for (const exit of sidesOf(CROSS & ~entry)) {
    const opens = (by) => (turn(board.tiles[square], by) & (entry | exit)) === (entry | exit);
    const by = [0, 1, -1, 2].find(opens);
    if (by === undefined) continue;
    const drains = square === drainSquare(board) && exit === SOUTH;
    const next = neighbour(board.grid, square, exit);
    best = Math.min(best, Math.abs(by) + (drains ? 0 : parByEveryLine(board, next, opposite(exit), [...used, square])));
  }
  return best;
}

test("solving turns only the tiles on the route, and leaves its board alone", () => {
  const board = drawnTap("┐│┐ ┬╴─", 0, 2);
  expect(picture(promptly(solveTap(board)).board)).toBe("└─┐ ┬╴│");
  expect(picture(board)).toBe("┐│┐ ┬╴─");
});

test("boards that defeat a plain shortest-path search get their known par", () => {
  const sections = readFileSync(new URL("fixtures/tap-par.txt", import.meta.url), "utf8").split("---\n");
  const known = sections.map((text) => Number(/^\/\/ par (\d+)/.exec(text)?.[1] ?? Number.POSITIVE_INFINITY));
  expect(known).toHaveLength(8);
  expect(sections.map((text) => parOf(readBoard(text)))).toEqual(known);
});

test.each([
  [1, 1],
  [1, 3],
  [3, 1],
  [2, 2],
])("par on %ix%i is the least of every way that the tiles can lie", (width, height) => {
  for (let seed = 0; seed < 25; seed++) {
    const board = scattered(seed, width, height, ".╵─└└├├┼");
    expect(parOf(board), picture(board)).toBe(parByEveryLie(board));
  }
});

test.each([
  [4, 3, ".╵──└└└├├┼", 200],
  [5, 5, "───└└└└└├", 300],
  [7, 6, "─└└", 300],
])("par on %ix%i of %s is the least of every line from tap to drain", (width, height, glyphs, count) => {
  for (let seed = 0; seed < count; seed++) {
    const board = scattered(seed, width, height, glyphs);
    expect(parOf(board), picture(board)).toBe(parByEveryLine(board));
  }
});

test("the largest board is solved in many short steps, with progress that never goes back", () => {
  const board = scattered(3, 100, 100, "─└");
  const progress = [];
  promptly(solveTap(board), progress);
  expect(progress.length).toBeGreaterThan(20);
  expect(progress.length).toBeLessThan(200);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1) > 0, progress.at(-1) < 1]).toEqual([0, true, true]);
});

test("a route runs from the tap to the drain, even where the first search used a tile twice", () => {
  const { par, steps } = promptly(cheapestRoute(drawnTap("─┘┘ ┬│┐ └┘├", 2, 2)));
  expect([par, steps[0].square, steps.at(-1).square]).toEqual([4, 2, 8]);
});

test("a hint is the first wrong tile on the way from the tap", () => {
  const hint = promptly(tapHint(drawnTap("└│┘ ..─", 0, 2)));
  expect(hint).toMatchObject({ square: 1, mask: maskAt("─", 0), steps: [{ why: "route", square: 1 }] });
});

test("a board that is solved, or cannot be, has no hint", () => {
  expect(promptly(tapHint(drawnTap("│ │")))).toBeUndefined();
  expect(promptly(tapHint(drawnTap("─ ╵")))).toBeUndefined();
});

test("from any position, hints alone solve a board in that position's par", () => {
  const random = new Random(1);
  for (let seed = 0; seed < 4; seed++) {
    const made = promptly(generateTap({ seed: `${seed}`, size: { width: 7, height: 6 }, difficulty: "medium" }));
    const board = { ...made, tiles: made.tiles.map((mask) => turn(mask, random.below(4))) };
    let left = promptly(solveTap(board)).par;
    while (left > 0) {
      const { square, mask } = promptly(tapHint(board));
      const quarters = Math.abs(stepsBetween(board.tiles[square], mask));
      expect(quarters).toBeGreaterThan(0);
      board.tiles[square] = mask;
      left -= quarters;
    }
    expect([left, isSolved(board)]).toEqual([0, true]);
  }
});
