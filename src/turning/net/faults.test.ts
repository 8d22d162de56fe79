import { expect, test } from "vitest";
import { NOWHERE } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { limbCount, sidesOf } from "../../pipes/side.ts";
import { drawnNet, picture } from "../drawn.testing.ts";
import { DRY, joined, tileCount, wetting } from "../water.ts";
import { faultsOf, ISLAND, LOOP } from "./faults.ts";
import { allSolutions, anyBoard } from "./plain.testing.ts";

const MARKS = { 0: ".", [LOOP]: "L", [ISLAND]: "I", [LOOP | ISLAND]: "B" };

test.each([
  ["a solved board has no faults", "╶┬╴ ╶┴╴", "... ..."],
  ["a loop is marked, but not its branches", "┌┬╴╵ └┴╶╵", "LL.. LL.."],
  ["nor the pipe between two loops", "┌┬─┬┐╵╵ └┘╵└┘╵.", "BBIBB.. BB.BB.."],
  ["an island is marked, but not a hole", "╶─╴. └└┴╵", "III. ...."],
  ["a loop is no fault where the limbs need one", "┌┬╷ └┘.", "... ..."],
  ["but is an island if it is closed", "┌┐└└ └┘└└", "II.. II.."],
])("%s", (_, rows, marks) => {
  const board = drawnNet(rows);
  expect(picture(board, faultsOf(board), (fault) => MARKS[fault])).toBe(marks);
});

test("a tile is in a loop if water gets round one of its joins, and in an island if its water cannot spread", () => {
  const random = new Random(2);
  const seen = new Set();
  for (let count = 0; count < 400; count++) {
    const any = anyBoard(random);
    const board = { ...any, tiles: (count % 2 && allSolutions(any)[0]) || any.tiles };
    const { tiles } = board;
    const isTree = tiles.reduce((sum, mask) => sum + limbCount(mask), 0) === 2 * tileCount(board) - 2;
    const leaks = (square) => sidesOf(tiles[square]).some((side) => joined(board, square, side) === NOWHERE);
    const faults = tiles.map((mask, square) => {
      const { distance, count } = wetting(board, square);
      const island = mask && count < tileCount(board) && !distance.some((steps, at) => steps !== DRY && leaks(at));
      const loop = sidesOf(mask).some((side) => {
        const [next, cut] = [joined(board, square, side), { ...board, tiles: tiles.with(square, mask ^ side) }];
        return next !== NOWHERE && wetting(cut, square).distance[next] !== DRY;
      });
      return (loop ? LOOP : 0) | (island ? ISLAND : 0);
    });
    expect(faultsOf(board, true), picture(board)).toEqual(faults);
    expect(faultsOf(board)).toEqual(faults.map((fault) => (isTree ? fault : fault & ISLAND)));
    for (const fault of faults) seen.add(fault);
  }
  expect(seen.size).toBe(4);
});
