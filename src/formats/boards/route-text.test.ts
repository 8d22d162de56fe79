import { expect, test } from "vitest";
import { ROUTE_SIZE } from "../../laying/route/board.ts";
import { generateRoute } from "../../laying/route/generate.ts";
import { finish } from "../../pipes/work.ts";
import { readBoard, writeBoard } from "./boards.ts";

const BOARD = "mode: route\ntray: ─ ┐ └\nd: drain west\n>...\n.#.d\n";

test("the manual's board is read as a tray of masks, and written as it was", () => {
  expect(readBoard(BOARD)).toMatchObject({ mode: "route", tray: [10, 12, 3], grid: { width: 4, height: 2 } });
  expect(writeBoard(readBoard(BOARD))).toBe(BOARD);
});

test.each(["─┐└", "- 7 L", "-7l", "─, ┐, └", "━ ╮ ╚"])(
  "the tray may be typed as %s, and says what the mode is",
  (tray) => {
    expect(readBoard(BOARD.replace("mode: route\n", "").replace("─ ┐ └", tray))).toEqual(readBoard(BOARD));
  },
);

test("crosses, one-way pipes, tunnels, loose pipe and words all come back", () => {
  const made = [0, 1, 2, 3].map(
    (seed) => finish(generateRoute({ seed: `${seed}`, size: ROUTE_SIZE, difficulty: "hard" })).board,
  );
  for (const board of [...made, readBoard(`name: Half done\nnote: Go on\no: pipe ─\n${BOARD.replace(">.", ">o")}`)]) {
    expect(readBoard(writeBoard(board))).toEqual(board);
  }
});

test.each([
  ["─ ┐ └", "─ ├ └", /^Line 2, column 9: expected tray to be a list of pipes .* but found "├"/],
  ["tray", "target: 3\ntray", /^Line 2, column 1: a route board has no "target"/],
  ["mode: route", "mode: rush", /a rush board has no "tray"/],
  [">", ".", /expected a source/],
  ["─ ┐ └", "─".repeat(10_001), /more pieces than the largest board/],
])("with a slip in place of %j, it is refused", (right, wrong, error) => {
  expect(() => readBoard(BOARD.replace(right, wrong))).toThrow(error);
});
