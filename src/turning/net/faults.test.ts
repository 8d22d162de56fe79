import fc from "fast-check";
import { expect, test } from "vitest";
import { NOWHERE } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { limbCount, sidesOf } from "../../pipes/side.ts";
import { drawnNet, picture } from "../drawn.testing.ts";
import { applyTurning, startTurning } from "../game.ts";
import { DRY, joined, tileCount, wetting } from "../water.ts";
import { clashesOf, faultsOf, ISLAND, LOOP, ownFaults } from "./faults.ts";
import { HUES, huesOf } from "./hues.ts";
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

const after = (rows, type, ...squares) =>
  squares.reduce((game, square) => applyTurning(game, { type, square }).game, startTurning(drawnNet(rows)));
const digits = (game, values) => picture(game.board, values, (value) => value.toString(16));
const own = (game) => digits(game, ownFaults(game, faultsOf(game.board, true)));

test.each([
  [[], "000 000 000"],
  [[3], "000 000 000"],
  [[0], "100 000 000"],
  [[0, 3], "500 100 000"],
  [[3, 4, 6], "000 000 000"],
  [[4, 7, 6], "000 000 000"],
  [[8, 2, 1, 4], "000 000 000"],
])("locking %j clashes at %s", (squares, clashes) => {
  const game = after("╵╷╷ ├┴┤ ╵╶┘", "lock", ...squares);
  expect(digits(game, clashesOf(game))).toBe(clashes);
});

test("a locked limb clashes with a hole", () => {
  const game = after("╶.╷ └─┐", "lock", 0);
  expect(digits(game, clashesOf(game))).toBe("200 000");
});

test("loops and islands are the player's only once a tile of them has been turned or locked", () => {
  const rows = "┌┬─┬┐ └┤╵└┤ ╶╴╷╶╵";
  expect(own(after(rows, "lock"))).toBe("00000 00000 00000");
  expect(own(after(rows, "lock", 2))).toBe("00000 00000 00000");
  expect(own(after(rows, "lock", 6))).toBe("11000 11000 00000");
  expect(own(after(rows, "lock", 10))).toBe("00000 00000 22000");
  expect(own(after(rows, "back", 14))).toBe("00000 00000 00022");
});

const hues = (rows, before) => {
  const board = drawnNet(rows);
  return huesOf(board, wetting(board, 0), before);
};

test("only dry groups of two or more tiles take a colour, each its own, the largest first", () => {
  expect(hues("╶╴╶╴╵ ╶─╴╶╴").join("")).toBe("0022011133");
});

test("a group keeps its colour: the larger when two join, and the larger part when one splits", () => {
  expect(hues("╵╶────╴", [0, 2, 2, 5, 5, 5, 5]).join("")).toBe("0555555");
  expect(hues("╵╶╴╶──╴", [0, 5, 5, 5, 5, 5, 5]).join("")).toBe("0225555");
});

test("groups that touch differ, whatever they had before", () => {
  const rows = "╵╵╵╵╵╵ ╶╴╶╴╶╴ ╶╴╶╴╶╴ ╶╴╶╴╶╴";
  fc.assert(
    fc.property(fc.array(fc.nat(HUES), { minLength: 24, maxLength: 24 }), (before) => {
      const found = hues(rows, before);
      for (let square = 6; square < 24; square += 2) {
        expect([0, found[square - 1 - (square % 6 ? 0 : 5)], found[square - 6]]).not.toContain(found[square]);
      }
    }),
  );
});
