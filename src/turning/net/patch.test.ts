import { expect, test } from "vitest";
import { finish } from "../../pipes/work.ts";
import { generateNet } from "./generate.ts";
import { linksOf } from "./links.ts";
import { Notes } from "./notes.ts";
import { openPatch } from "./patch.ts";
import { reason } from "./reason.ts";
import { solveNet } from "./solve.ts";
import { only } from "./ways.ts";

function solved(options) {
  const order = { seed: "a", size: { width: 9, height: 8 }, difficulty: "medium", wrap: false, walls: 0, ...options };
  const { grid, tiles } = finish(solveNet(finish(generateNet(order)).board)).board;
  return { tiles, walls: grid.walls, notes: new Notes(linksOf({ ...grid, walls: undefined })) };
}

test.each([
  [false, 40, [40, 31, 41, 49, 39, 22]],
  [false, 0, [0, 1, 9, 2, 10, 18]],
  [true, 0, [0, 63, 1, 9, 8, 54]],
])("a patch is the nearest squares: wrap %s, round %i", (wrap, centre, squares) => {
  const { notes, tiles } = solved({ wrap });
  expect(openPatch(notes, tiles, undefined, centre, 6)).toEqual(squares);
});

test.each([{}, { wrap: true }, { walls: 0.2 }, { wrap: true, difficulty: "easy" }])(
  "one small patch after another is solved as the board is: %o",
  (options) => {
    const { notes, tiles, walls } = solved(options);
    tiles.forEach((_, centre) => {
      const patch = openPatch(notes, tiles, walls, centre, 5);
      finish(reason(notes, "medium", patch));
      expect(patch.map((square) => notes.ways[square])).toEqual(patch.map((square) => only(tiles[square])));
    });
  },
);

test.each([{}, { wrap: true }, { walls: 0.2 }, { wrap: true, difficulty: "easy" }, { difficulty: "hard" }])(
  "a patch of the whole board needs the reasoning that the board does: %o",
  (options) => {
    const { notes, tiles, walls } = solved(options);
    const patch = openPatch(notes, tiles, walls, 40, 100);
    expect(patch).toHaveLength(72);
    expect(finish(reason(notes, "hard", patch))).toEqual({ grade: options.difficulty ?? "medium", unsettled: [] });
  },
);
