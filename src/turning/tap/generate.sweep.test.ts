import { expect, test } from "vitest";
import { finish } from "../../pipes/work.ts";
import { isSolved } from "../water.ts";
import { generateTap, TAP_SIZE } from "./generate.ts";
import { solveTap } from "./solve.ts";

test.each([
  ["easy", 6],
  ["medium", 12],
  ["hard", 18],
])("a thousand %s boards all start unsolved, can be solved, and have par of at least %i", (difficulty, floor) => {
  for (let seed = 0; seed < 1000; seed++) {
    const board = finish(generateTap({ seed: `${seed}`, size: TAP_SIZE, difficulty }));
    const solution = finish(solveTap(board));
    expect([isSolved(board), isSolved(solution.board)], `seed ${seed}`).toEqual([false, true]);
    expect(solution.par, `seed ${seed}`).toBeGreaterThanOrEqual(floor);
  }
});
