import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkPlayable } from "./board-text.ts";
import { boardsWithFormats, complaint, levels, nets, PIECES, taps, tiledNets } from "./boards.testing.ts";
import { dividerOf, FORMATS, readBoard, readBoards, writeBoard } from "./boards.ts";

describe("a board reads back as it was written", () => {
  const same = (board, format) => expect(readBoards(writeBoard(board, format))).toEqual([{ board, format }]);

  test.each([
    ["a level", "text", levels],
    ["a Tap board", "text", taps],
    ["a Net", "text", nets()],
    ["a Net", "id", nets()],
    ["a Net", "hexapipes", tiledNets({ walls: false })],
    ["a Net on any tiling", "text", tiledNets()],
    ["a Net", "ist", nets({ walls: false, wrapping: false, holes: false, crosses: false })],
  ])("%s as %s", (_, format, boards) => {
    fc.assert(
      fc.property(boards, (board) => void same(board, format)),
      { numRuns: 300 },
    );
  });

  test.each(["rush", "campaign"])("a %s level with every piece at once", (mode) => {
    const pieces = [{ kind: "source", mask: 2 }, ...PIECES];
    same({ ...readBoard(`mode: ${mode}\n>${".".repeat(PIECES.length)}`), pieces }, "text");
  });

  test("many boards in a file, in any mix of formats and in order", () => {
    const property = fc.property(fc.array(boardsWithFormats, { minLength: 1, maxLength: 6 }), (all) => {
      const parts = all.map(([board, format], at) => {
        return (at > 0 ? dividerOf(format, all[at - 1][1]) : "") + writeBoard(board, format);
      });
      expect(readBoards(parts.join(""))).toEqual(all.map(([board, format]) => ({ board, format })));
    });
    fc.assert(property);
  });
});

describe("one board in the four formats", () => {
  const WRITTEN = {
    text: "mode: net\n╷╶┐\n├┬┘\n╵└╴\n",
    id: "3x3:81cbd6234\n",
    ist: "FB\tFD\tVE\nBD\tBB\tVC\nFC\tVD\tFE\n",
    hexapipes: '{"grid":"square","width":3,"height":3,"wrap":false,"tiles":[8,1,12,11,13,6,2,3,4]}\n',
  };

  test.each(FORMATS.flatMap((from) => FORMATS.map((to) => [from, to])))("%s converts to %s", (from, to) => {
    expect(writeBoard(readBoard(WRITTEN[from]), to)).toBe(WRITTEN[to]);
  });
});

describe("a conversion that would lose something is refused, naming it", () => {
  test.each([
    ["2x1:1v4", "ist", "walls"],
    ["2x1:1v4", "hexapipes", "walls"],
    ["2x1w:14", "ist", "wrapping"],
    ["3x1:140", "ist", "holes"],
    ["2x1:1f", "ist", "crosses"],
    ["2x1w:0vf", "ist", "walls, wrapping, holes or crosses"],
  ])("%s to %s", (id, format, lost) => {
    expect(complaint(() => writeBoard(readBoard(id), format))).toBe(
      `The ${format} format cannot hold this board's ${lost}. Use text or id.`,
    );
  });

  test.each(["id", "ist", "hexapipes"])("%s holds only Net", (format) => {
    expect(complaint(() => writeBoard(readBoard(">─"), format))).toMatch(/only Net boards, and this is a rush/);
    expect(complaint(() => writeBoard(readBoard("tap: 0\ndrain: 0\n│"), format))).toMatch(/this is a tap/);
  });

  test.each(["id", "ist"])("%s holds only squares", (format) => {
    expect(complaint(() => writeBoard(readBoard("grid: hexagonal\n2 5\n. ."), format))).toBe(
      `The ${format} format holds only squares, and this board's grid is hexagonal. Use text or hexapipes.`,
    );
  });

  test.each(["2x1:14", "1x2:82"])("hexapipes would not import %s", (id) => {
    expect(complaint(() => writeBoard(readBoard(id), "hexapipes"))).toMatch(/one tile wide or tall. Use text or id/);
  });

  test("every conversion either keeps the whole board or is refused", () => {
    const property = fc.property(nets(), fc.constantFrom(...FORMATS), (board, format) => {
      let written = "";
      try {
        written = writeBoard(board, format);
      } catch (error) {
        return void expect(error.message).toMatch(/cannot hold/);
      }
      expect(readBoard(written)).toEqual(board);
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe("limits", () => {
  const rows = (row, height) => `${row}\n`.repeat(height);
  const DRAWN = {
    text: (width, height) => `mode: net\n${rows("─".repeat(width), height)}`,
    id: (width, height) => `${width}x${height}:${"5".repeat(width * height)}`,
    ist: (width, height) => rows("LH\t".repeat(width), height),
    hexapipes: (width, height) =>
      JSON.stringify({ grid: "square", width, height, wrap: false, tiles: Array(width * height).fill(5) }),
  };

  test.each(FORMATS)("a Net in %s may be 1000x1000 and no more", (format) => {
    const board = readBoard(DRAWN[format](1000, 1000));
    expect(board.grid).toEqual({ width: 1000, height: 1000, wrap: false });
    expect(Buffer.compare(readBoard(writeBoard(board, format)).tiles, Buffer.alloc(1e6, 10))).toBe(0);
    expect(complaint(() => readBoard(DRAWN[format](1001, 1)))).toMatch(/too wide: the limit for Net is 1000x1000/);
    expect(complaint(() => readBoard(DRAWN[format](1, 1001)))).toMatch(/too tall: the limit for Net is 1000x1000/);
  });

  test.each([
    ["a level", (width, height) => rows(".".repeat(width), height).replace(".", ">")],
    ["a Tap board", (width, height) => `tap: 0\ndrain: 0\n${rows("│".repeat(width), height)}`],
  ])("%s may be 100x100 and no more", (_, drawn) => {
    expect(readBoard(drawn(100, 100)).grid).toMatchObject({ width: 100, height: 100 });
    expect(complaint(() => readBoard(drawn(101, 1)))).toMatch(/too wide: the limit .* is 100x100/);
    expect(complaint(() => readBoard(drawn(1, 101)))).toMatch(/too tall: the limit .* is 100x100/);
  });

  test("a size that is only claimed is refused before any room is made for it", () => {
    expect(complaint(() => readBoard("99999999999x99999999999:1"))).toMatch(/1000x1000/);
    expect(complaint(() => readBoard('{"width": 1e12}'))).toMatch(/1000x1000/);
  });

  test("play stops at 100x100", () => {
    checkPlayable(readBoard(DRAWN.id(100, 100)));
    expect(complaint(() => checkPlayable(readBoard(DRAWN.id(101, 1))))).toMatch(/the limit for play is 100x100/);
  });

  test("a file stops at a million boards", () => {
    expect(complaint(() => readBoards("1:0\n".repeat(1_000_001)))).toMatch(/limit is a million boards/);
  });

  test("input stops at 32 MB", () => {
    expect(complaint(() => readBoards(" ".repeat(32 * 2 ** 20 + 1)))).toMatch(/the limit is 32 MB/);
  });
});
