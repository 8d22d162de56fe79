import { describe, expect, test } from "vitest";
import { ARCADE_TUNING, RUSH_TUNING } from "../../laying/tuning.ts";
import { NOWHERE, neighbour } from "../../pipes/grid.ts";
import { EAST, NORTH, SOUTH, WEST } from "../../pipes/side.ts";
import { complaint } from "./boards.testing.ts";
import { readBoard, writeBoard } from "./boards.ts";

describe("a level", () => {
  test("has its times in ticks and a piece on each square", () => {
    const text = "mode: rush\ntarget: 10\nfuse: 12\npace: 0.9\n...┌┐.\n.>─┼┘#\n...└─.\n";
    const level = readBoard(text);
    expect(level).toMatchObject({ mode: "rush", target: 10, fuse: 1440, pace: 108, tuning: RUSH_TUNING });
    expect(level.grid).toEqual({ width: 6, height: 3, wrap: false });
    expect(level.pieces.slice(6, 12).map(({ kind, mask }) => `${kind} ${mask}`)).toEqual(
      "empty 0,source 2,pipe 10,pipe 15,pipe 9,blocked 0".split(","),
    );
    expect(writeBoard(level)).toBe(text);
  });

  test("with a source and no header is a gentle Rush board", () => {
    expect(readBoard(`>${".".repeat(69)}`)).toMatchObject({ mode: "rush", target: 10, fuse: 2400, pace: 180 });
    expect(readBoard(">...").target).toBe(1);
  });

  test("has a source that points any way", () => {
    expect([..."^>vV<"].map((arrow) => readBoard(arrow).pieces[0].mask)).toEqual([NORTH, EAST, SOUTH, SOUTH, WEST]);
  });

  test("of the Campaign has fixed pipe, arcade scoring and the pieces of its legend", () => {
    const level = readBoard("mode: campaign\nfuse: off\no: one-way ┐ south\nD: drain north\n>─o\n..d");
    expect(level.tuning).toEqual(ARCADE_TUNING);
    expect(level).not.toHaveProperty("fuse");
    expect([1, 2, 5].map((square) => level.pieces[square])).toEqual([
      { kind: "fixed", mask: EAST | WEST },
      { kind: "one-way", mask: SOUTH | WEST, outlet: SOUTH },
      { kind: "drain", mask: NORTH },
    ]);
  });

  test("joins the ends of its tunnels and no others", () => {
    const { grid } = readBoard("tunnel-rows: 1\ntunnel-columns: 0\n>..\n...");
    expect([neighbour(grid, 3, WEST), neighbour(grid, 0, NORTH)]).toEqual([5, 3]);
    expect([neighbour(grid, 0, WEST), neighbour(grid, 1, NORTH)]).toEqual([NOWHERE, NOWHERE]);
  });

  test("keeps escape codes out of its name", () => {
    expect(readBoard("name: \x1b[31mRed\u202e\n>.").name).toBe("[31mRed");
  });
});

describe("a puzzle", () => {
  test("of Tap has a tap, a drain and blanks", () => {
    expect(readBoard("mode: tap\ntap: 1\ndrain: 0\n.╵\n├┼")).toEqual({
      mode: "tap",
      grid: { width: 2, height: 2, wrap: false },
      tiles: Uint8Array.of(0, 1, 7, 15),
      tap: 1,
      drain: 0,
    });
  });

  test("of Net has each wall on both its sides", () => {
    const { grid } = readBoard("mode: net\nwrap: yes\nwalls-east: 1,0\nwalls-south: 0,0\n┌┐\n└┘");
    expect(grid).toEqual({ width: 2, height: 2, wrap: true, walls: Uint8Array.of(WEST | SOUTH, EAST, NORTH, 0) });
  });

  test("needs no mode where its other headers give it away", () => {
    expect(readBoard("tap: 0\ndrain: 0\n│").mode).toBe("tap");
    expect(readBoard("wrap: no\n╶╴").mode).toBe("net");
  });
});

test.each([
  ["", "Line 1, column 1: expected a board (as board text, a Net ID, ist codes or hexapipes JSON), but found nothing."],
  ["Dear reader,\nhello", /^Line 1, column 1: expected a board .* found "Dear reader,"/],
  [">.\n---\nthe end", /^Line 3, column 1: expected a board/],
  [
    "// note\n\n  >─x.",
    'Line 3, column 5: expected ".", "#", a source (^ > v <) or a pipe (─ │ └ ┌ ┐ ┘ ┼, typed - | L F 7 J +), but found "x".',
  ],
  ["pace: 1\n╶┬╴", /^Line 2, column 1: .* found "╶"\. A puzzle needs "mode: tap" or "mode: net" above it\.$/],
  [">\u200b.", /^Line 1, column 2: .* the character U\+200B/],
  [">.💧", /^Line 1, column 3: .* "💧"/],
  [">..\n..", "Line 2, column 3: expected a row as long as the first, which is 3, but found 2."],
  [">..\n....", /^Line 2, column 4: expected a row as long/],
  ["..\n..", /^Line 1, column 1: expected a source/],
  [">.\n.<", "Line 2, column 2: expected one source, and there is already one on line 1."],
  ["mode: rush", "Line 1, column 1: expected the rows of a board after these headers."],
  [">.\nmode: rush\n>.", /^Line 2, column 1: expected a row of the board, or "---"/],
  [
    "mode: snake\n>.",
    'Line 1, column 7: expected mode to be rush, campaign, duel, route, tap or net, but found "snake".',
  ],
  ["taget: 3\n>.", 'Line 1, column 1: a rush board has no "taget". Did you mean "target"?'],
  ["colour: red\n>.", /^Line 1, column 1: a rush board has no "colour"/],
  ["target 3\n>.", /^Line 1, column 1: expected "key: value", with a colon/],
  ["mode: rush\nfuse = 3\n>.", /^Line 2, column 1: expected "key: value"/],
  ["fuse: 1\nFuse: 2\n>.", 'Line 2, column 1: "fuse" was already given on line 1.'],
  ["target: 1,000\n>.", /^Line 1, column 9: expected target to be a whole number/],
  ["target: 0\n>.", /^Line 1, column 9: expected target to be a whole number from 1/],
  ["target:\n>.", /^Line 1, column 8: .* found nothing/],
  ["pace: -1\n>.", /^Line 1, column 7: expected pace to be from 0.01 to 600 seconds/],
  ["stars: 900 500\n>.", /^Line 1, column 12: expected stars to be a whole number from 900/],
  ["tunnel-rows: 0 1\n>.", /^Line 1, column 16: expected tunnel-rows to be a whole number from 0 to 0/],
  ["straight-weight: 0\nelbow-weight: 0\ncross-weight: 0\n>.", /^Line 1, column 1: .* more than 0/],
  ["p: pomp ─\n>p", /^Line 1, column 4: expected the piece "p" to be pipe, fixed/],
  ["p: pump ┐\n>p", 'Line 1, column 9: expected the shape of a pump pipe to be ─ or │, but found "┐".'],
  ["o: one-way ─ north\n>o", /^Line 1, column 14: .* east or west/],
  ["v: pump ─\n>.", /^Line 1, column 1: "v" is a source/],
  ["mode: tap\ndrain: 0\n│", /^Line 1, column 1: expected a line "tap: X"/],
  ["tap: 2\ndrain: 0\n││", /^Line 1, column 6: expected tap to be a whole number from 0 to 1/],
  ["mode: net\ntarget: 4\n╶╴", /^Line 2, column 1: a net board has no "target"/],
  ["mode: net\nwrap: maybe\n╶╴", 'Line 2, column 7: expected wrap to be yes or no, but found "maybe".'],
  ["mode: net\nwalls-east: 0,0 2,0\n╶╴", /^Line 2, column 17: .* from 0,0 to 1,0/],
  ["mode: net\n╶#", /^Line 2, column 2: expected a tile/],
])("%j is refused with its place and what was expected", (text, message) => {
  expect(complaint(() => readBoard(text))).toMatch(message);
});
