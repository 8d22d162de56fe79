import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readBoard, writeBoard } from "../../formats/boards/boards.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { isSolved } from "../../turning/water.ts";
import { BLANKS } from "./blanks.ts";
import { brushesFor, paint } from "./brushes.ts";
import { fieldsOf } from "./fields.ts";

const level = (rows) => readBoard(`mode: campaign\n${rows.replaceAll("/", "\n")}`);
const net = (rows) => readBoard(`mode: net\n${rows.replaceAll("/", "\n")}`);
const picture = (board) =>
  writeBoard(board)
    .trim()
    .split("\n")
    .filter((line) => !line.includes(":"))
    .join("/");
const set = (board, label, value) =>
  fieldsOf(board)
    .find((field) => field.label === label)
    .set(value);

describe("a level", () => {
  test.each([
    ["a stroke bends with the pointer", ">../...", "fixed", [1, 2, 5], ">─┐/..│"],
    ["a stroke across a straight makes a cross", ">../.─./...", "fixed", [1, 4, 7], ">│./.┼./.│."],
    ["a click joins what is there", ">.#/.│.", "fixed", [1], ">┐#/.│."],
    ["a second click turns the piece", ">─.", "fixed", [1], ">│."],
    ["the source moves, and faces room", ">../...", "source", [5], ".../..<"],
    ["the source faces the way it is dragged", ">../...", "source", [1, 4], ".v./..."],
    ["the source cannot be painted over", ">..", "blocked", [0, 1], ">#."],
    ["nor erased", ">─#", "erase", [0, 1, 2], ">.."],
    ["a click on a block clears it", ">#.", "blocked", [1], ">.."],
    ["plain pipe takes a pump's corners", ">../...", "pump", [1, 2, 5], ">p┐/..1"],
  ])("%s", (_, before, brush, trail, after) => {
    expect(picture(paint(level(before), brush, trail))).toBe(after);
  });

  test("a one-way flows the way that it is drawn", () => {
    expect(writeBoard(paint(level(">../..."), "one-way", [5, 4]))).toContain("one-way ─ west");
  });

  test("an edge has its own line's tunnel, and a corner counts through both", () => {
    const tunnels = (...squares) =>
      writeBoard(squares.reduce((board, square) => paint(board, "tunnel", [square]), level(".../.>./..."))).match(
        /tunnel.*/g,
      );
    expect([tunnels(3), tunnels(7), tunnels(3, 5)]).toEqual([["tunnel-rows: 1"], ["tunnel-columns: 1"], null]);
    expect([tunnels(0), tunnels(0, 0), tunnels(0, 0, 0)?.length, tunnels(0, 0, 0, 0)]).toEqual([
      ["tunnel-rows: 0"],
      ["tunnel-columns: 0"],
      2,
      null,
    ]);
  });

  test("cropping moves the source in, and growing adds bare board", () => {
    expect(picture(set(level("#..</...."), "Width", 2))).toBe("#</..");
    expect(picture(set(level("#</.."), "Height", 3))).toBe("#</../..");
  });

  test("one star's score gives way to the other's", () => {
    const starred = set(level(">.."), "Third star", 900);
    expect([set(starred, "Second star", 1000).stars, set(starred, "Second star", 300).stars]).toEqual([
      [1000, 1000],
      [300, 900],
    ]);
  });
});

describe("a puzzle", () => {
  test.each([
    ["a stroke joins tiles", "../..", "join", [0, 1, 3], "╶┐/.╵"],
    ["a stroke along pipe parts them", "╶┬╴/.╵.", "join", [1, 4], "╶─╴/..."],
    ["a click changes the shape", "╵.", "join", [0], "└."],
    ["a tile turns", "╵.", "turn", [0], "╶."],
    ["an erased tile takes its neighbours' limbs with it", "╶─╴", "erase", [2], "╶╴."],
  ])("%s", (_, before, brush, trail, after) => {
    expect(picture(paint(net(before), brush, trail))).toBe(after);
  });

  test("a wall goes up and comes down, and survives resizing", () => {
    const walled = paint(net("╷╷/└┘"), "wall", [0, 1]);
    expect(writeBoard(set(walled, "Width", 3))).toContain("walls-east: 0,0");
    expect(paint(walled, "wall", [1, 0])).toEqual(net("╷╷/└┘"));
  });

  test.each(TILING_NAMES)("pipe drawn from tile to tile on %s is a solved board", (name) => {
    const blank = set(readBoard(BLANKS.net), "Tiling", TILING_NAMES.indexOf(name));
    const mesh = meshOf(blank.grid);
    const first = mesh.squareAt(1, 1);
    const next = mesh.slotOf(first).edges.map(({ side }) => mesh.beyond(first, side));
    const board = paint(blank, "join", [next[0], first, next[1]]);
    expect([board.tiles.filter(Boolean).length, isSolved(board, first)]).toEqual([3, true]);
  });
});

test("whatever is painted, its text says the same board", () => {
  const tiled = TILING_NAMES.map((_, index) => set(readBoard(BLANKS.net), "Tiling", index));
  const boards = [...Object.values(BLANKS).map(readBoard), ...tiled];
  const stroke = fc.tuple(fc.nat(), fc.nat(), fc.array(fc.nat(), { maxLength: 5 }));
  fc.assert(
    fc.property(fc.constantFrom(...boards), fc.array(stroke, { minLength: 1, maxLength: 8 }), (blank, strokes) => {
      const mesh = meshOf(blank.grid);
      const isPlace = (square) => square >= 0 && !mesh.isCutOff(square);
      const places = [...Array(mesh.count).keys()].filter(isPlace);
      const brushes = brushesFor(blank);
      const board = strokes.reduce((painted, [brush, start, ways]) => {
        const trail = [places[start % places.length]];
        for (const way of ways) {
          const next = mesh
            .slotOf(trail.at(-1))
            .edges.map(({ side }) => mesh.beyond(trail.at(-1), side))
            .filter(isPlace);
          if (next.length > 0) trail.push(next[way % next.length]);
        }
        return paint(painted, brushes[brush % brushes.length], trail);
      }, blank);
      expect(readBoard(writeBoard(board))).toEqual(board);
    }),
  );
});
