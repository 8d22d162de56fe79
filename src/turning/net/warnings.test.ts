import fc from "fast-check";
import { expect, test } from "vitest";
import { drawnNet, picture } from "../drawn.testing.ts";
import { applyTurning, startTurning } from "../game.ts";
import { wetting } from "../water.ts";
import { faultsOf } from "./faults.ts";
import { HUES, huesOf } from "./hues.ts";
import { clashesOf, ownFaults } from "./warnings.ts";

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
