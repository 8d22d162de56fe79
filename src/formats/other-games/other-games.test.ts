import { describe, expect, test } from "vitest";
import { complaint } from "../boards/boards.testing.ts";
import { readBoard, readBoards, writeBoard } from "../boards/boards.ts";

const drawn = (text) => writeBoard(readBoard(text)).replace("mode: net\n", "").trimEnd();
const refusals = (cases) =>
  test.each(cases)("refusal %#", (text, message) => expect(complaint(() => readBoard(text))).toMatch(message));

describe("id", () => {
  test("counts right 1, up 2, left 4 and down 8", () => {
    expect(drawn("16x1:0123456789abcdef")).toBe(".╶╵└╴─┘┴╷┌│├┐┬┤┼");
  });

  test("has a wall on the right after v, and below after h", () => {
    expect(drawn("2x2:9vhc36")).toBe("walls-east: 0,0\nwalls-south: 0,0\n┌┐\n└┘");
    expect(drawn("2x2w:9cv3h6")).toBe("wrap: yes\nwalls-east: 1,0\nwalls-south: 0,1\n┌┐\n└┘");
  });

  test.each(["2:9c36", "2X2:9C36", "2x2b0.5a:9c36", "2x2: 9c36", "https://example.org/net.html#2x2:9c36"])(
    "reads %s",
    (id) => expect(drawn(id)).toBe("┌┐\n└┘"),
  );

  test("wraps with a w among other settings", () => {
    expect(readBoard("2wb0.25:9c36").grid.wrap).toBe(true);
  });

  refusals([
    ["5x5#12345", /^Line 1, column 1: a random seed needs the generator in Simon Tatham's Net.*descriptive ID/],
    ["2x2:9c3", /^Line 1, column 8: expected a hex digit, for number 4 of the 4 tiles of a 2x2 board/],
    ["2x2:9c361", /^Line 1, column 9: expected the ID to end/],
    ["2x2:9g36", /^Line 1, column 6: .* found "g"/],
    ["2x2:v9c36", /^Line 1, column 5: expected a hex digit/],
    ["3x3;81cbd6234\n2x2:9c36", /^Line 1, column 1: expected a Net ID/],
    ["0x2:", /^Line 1, column 1: expected a size of at least 1x1/],
    ["2x2:9c36\nnonsense", /^Line 2, column 1: expected a Net ID/],
  ]);
});

describe("ist", () => {
  test("has fourteen codes", () => {
    expect(drawn("FC\tFD\tFB\tFE\tLH\tLV\tVC\tVD\tVB\tVE\tBC\tBD\tBB\tBE")).toBe("╵╶╷╴─│┘└┌┐┴├┬┤");
  });

  test.each(["VB VE\nVD VC", "vb,ve\nvd,vc", "VB; VE;\nVD; VC;", '"VB","VE"\n"VD","VC"', "sep=;\nVB;VE\nVD;VC\n;"])(
    "reads %j",
    (codes) => expect(drawn(codes)).toBe("┌┐\n└┘"),
  );

  refusals([
    ["VB\tVX\nVD\tVC", /^Line 1, column 4: expected a tile's code \(BB BC .* VE\), but found "VX"/],
    ["VB\tVEE\nVD\tVC", /^Line 1, column 4: expected a tile's code/],
    ["XX\tYY\nVD\tVC", /^Line 1, column 1: expected a tile's code/],
    ["VB\tVE\nVD", /^Line 2, column 3: expected a row as long as the first/],
  ]);
});

describe("hexapipes", () => {
  const board = { grid: "square", width: 3, height: 1, wrap: false, tiles: [1, 4, 0] };
  const json = (changes) => JSON.stringify({ ...board, ...changes });

  test("has holes", () => expect(drawn(json())).toBe("╶╴."));

  test("may be spread over lines, in any order, with keys of its own", () => {
    const { tiles, ...rest } = board;
    expect(drawn(JSON.stringify({ tiles, notes: [{ by: 'a "b"' }, null], ...rest }, null, 2))).toBe("╶╴.");
  });

  test("may have points in its numbers, and commas at the ends of its lists", () => {
    expect(drawn('{"grid": " Square ", "width": 3.0, "height": 1, "tiles": [1.0, 4.00, 0,],}')).toBe("╶╴.");
  });

  test("is hexagonal unless it says otherwise, with its bits anticlockwise from the right", () => {
    const [{ board }] = readBoards(json({ grid: undefined, tiles: [1, 2, 36] }));
    expect([board.grid.tiling, ...board.tiles]).toEqual(["hexagonal", 2, 1, 36]);
  });

  test("keeps its comment, as one line that cannot command a terminal", () => {
    const commentOf = (text) => readBoards(text)[0].board.comment;
    expect(commentOf(json({ comment: 'A "ring"\n\u001b[2J é' }))).toBe('A "ring" [2J é');
    expect(commentOf(json({ comment: "x" }).replace('"x"', '"C:\\x \\ud83d\\ude00"'))).toBe("C:\\x 😀");
    expect(commentOf(json({ comment: 'a"'.repeat(50_000) }))).toBe('a"'.repeat(1000));
    expect(commentOf(json({ comment: null }))).toBeUndefined();
  });

  test("may be a list of boards", () => {
    const boards = readBoards(JSON.stringify([board, { ...board, wrap: true }], null, 1));
    expect(boards.map(({ board }) => board.grid.wrap)).toEqual([false, true]);
  });

  refusals([
    [json({ grid: "penrose" }), /^Line 1, column 9: expected "grid" to be square, hexagonal, .* found "penrose"/],
    [json({ grid: "octagonal" }), /expected 6 tiles for a 3x1 octagonal board, but found 3/],
    [
      '{"tiles": [63, 1, 3, 0], "width": 2, "height": 1, "grid": "octagonal"}',
      'Line 1, column 19: expected a sum of 2, 8, 32, 128, this square\'s sides, but found "3".',
    ],
    [json({ grid: "etrat", width: 1 }), /^Line 1, column 60: expected 0, since this place lies outside the board/],
    [json({ tiles: [1, 4] }), /^Line 1, column 60: expected 3 tiles for a 3x1 board, but found 2/],
    [json({ tiles: [1, 16, 0] }), /^Line 1, column 63: expected a tile from 0 to 15, but found "16"/],
    [json({ width: undefined }), /^Line 1, column 1: .* has no "width"/],
    [json({ width: -3 }), /^Line 1, column 26: expected "width" to be a whole number/],
    [json().slice(0, -2), /^Line 1, column 66: this board is cut short/],
    ['{\n  grid: "square"\n}', /^Line 2, column 3: expected a key in double quotes/],
    [`{"deep": ${"[".repeat(100_000)}`, /^Line 1, column 31: this is nested too deeply/],
  ]);
});
