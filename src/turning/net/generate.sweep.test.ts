import { expect, test, vi } from "vitest";
import { Random } from "../../pipes/random.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { finish } from "../../pipes/work.ts";
import { DIFFICULTIES, OUTLINES } from "../board.ts";
import { isSolved } from "../water.ts";
import { generateNet } from "./generate.ts";
import { netHint } from "./hint.ts";
import { Notes } from "./notes.ts";
import { allSolutions, plainGrade } from "./plain.testing.ts";
import { solveNet } from "./solve.ts";

const make = (order) => finish(generateNet(order));

test.each(DIFFICULTIES)("every small size of %s board is made, with one solution and its true grade", (asked) => {
  for (const [width, height] of ["33", "34", "43", "44", "37", "63", "55", "66"].map((size) => [...size].map(Number))) {
    for (const wrap of [false, true]) {
      for (const walls of [0, 0.3]) {
        const { board, difficulty } = make({ seed: "sweep", size: { width, height }, difficulty: asked, wrap, walls });
        expect(allSolutions(board)).toHaveLength(1);
        expect(plainGrade(board)).toBe(difficulty);
      }
    }
  }
});

test.each(DIFFICULTIES)("%s boards of many kinds have that grade, and reasoned hints finish them", (asked) => {
  const random = new Random(3);
  for (let seed = 0; seed < 60; seed++) {
    const size = { width: 6 + random.below(8), height: 6 + random.below(8) };
    const order = { seed: `${seed}`, size, difficulty: asked, wrap: seed % 2 === 1, walls: seed % 3 ? 0 : 0.1 };
    const { board, difficulty } = make(order);
    expect([difficulty, plainGrade(board)]).toEqual([asked, asked]);
    const { solutions, board: solved } = finish(solveNet(board));
    expect(solutions).toBe(1);
    const locked = new Uint8Array(board.tiles.length);
    while (!isSolved(board)) {
      const { steps, square, mask } = finish(netHint({ start: board, board, locked }, solved.tiles));
      expect([steps.at(-1).why, mask]).toEqual(["reasoned", solved.tiles[square]]);
      board.tiles[square] = mask;
      locked[square] = random.below(2);
    }
  }
});

test.each([
  [100, 100],
  [3, 1000],
  [300, 200],
])("a %ix%i board of each kind has one solution", (width, height) => {
  for (const difficulty of DIFFICULTIES) {
    for (const wrap of [false, true]) {
      const { board } = make({ seed: "sweep", size: { width, height }, difficulty, wrap, walls: 0 });
      expect(finish(solveNet(board)).solutions).toBe(1);
    }
  }
});

test.each(TILING_NAMES)("%s boards of every kind have one solution and their true grade", (grid) => {
  const random = new Random(5);
  for (const side of [3, 4, 5, 8]) {
    for (const wrap of [false, true]) {
      const [outline, branching, walls] = [
        [undefined, ...OUTLINES],
        [0, 0.5, 1],
        [0, 0.2],
      ].map((some) => random.pick(some));
      const size = { width: side + random.below(3), height: side };
      const order = {
        seed: "sweep",
        grid,
        size,
        wrap,
        outline,
        branching,
        walls,
        difficulty: side < 8 ? "easy" : "medium",
      };
      const { board, difficulty } = make(order);
      expect([plainGrade(board), isSolved(board)]).toEqual([difficulty, false]);
      expect(finish(solveNet(board))).toMatchObject({ solutions: 1, difficulty });
    }
  }
});

test.each([false, true])("a large board is solved whole no more than four times: wrap %s", (wrap) => {
  for (const seed of "ab") {
    const start = vi.spyOn(Notes.prototype, "start");
    make({ seed, size: { width: 300, height: 300 }, difficulty: "medium", wrap, walls: 0 });
    const passes = start.mock.calls.filter(([tiles]) => tiles.length === 300 * 300).length;
    start.mockRestore();
    expect(passes).toBeGreaterThan(1);
    expect(passes).toBeLessThanOrEqual(4);
  }
});
