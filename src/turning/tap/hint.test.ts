import { expect, test } from "vitest";
import { maskAt } from "../../formats/boards/glyph.ts";
import { Random } from "../../pipes/random.ts";
import { quartersBetween, turn } from "../../pipes/side.ts";
import { drawnTap } from "../drawn.testing.ts";
import { isSolved } from "../water.ts";
import { generateTap } from "./generate.ts";
import { tapHint } from "./hint.ts";
import { promptly } from "./promptly.testing.ts";
import { solveTap } from "./solve.ts";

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
      const quarters = Math.abs(quartersBetween(board.tiles[square], mask));
      expect(quarters).toBeGreaterThan(0);
      board.tiles[square] = mask;
      left -= quarters;
    }
    expect([left, isSolved(board)]).toEqual([0, true]);
  }
});
