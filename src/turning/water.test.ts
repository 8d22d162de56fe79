import { describe, expect, test } from "vitest";
import { drawnNet, drawnTap, picture } from "./drawn.testing.ts";
import { DRY, firstSource, isSolved, tileCount, wetting } from "./water.ts";

function wet(board, source = undefined) {
  const { distance, inlets, count } = wetting(board, source);
  expect(count).toBe(distance.filter((steps) => steps >= 0).length);
  return [picture(board, distance, (steps) => (steps === DRY ? "." : steps)), picture(board, inlets)];
}

describe("in Tap", () => {
  test("water spreads from the tap through junctions, and each tile knows its distance and its inlets", () => {
    expect(wet(drawnTap("┌┼┐ └┼┘ │╵─", 1))).toEqual(["101 212 .2.", "╶╵╴ └╵┘ .╵."]);
  });

  test("a limb joins only a limb that meets it", () => {
    expect(wet(drawnTap("└│ ││"))[0]).toBe("0. ..");
    expect(wet(drawnTap("│─ ─│"))[0]).toBe("0. ..");
  });

  test("nothing is wet until the first tile opens to the tap", () => {
    expect(wet(drawnTap("┌┐ ││"))).toEqual([".. ..", ".. .."]);
  });

  test.each([
    ["water leaves by the drain", "└┐ .│", true],
    ["it does so with ends left open", "┼┼ ─┼", true],
    ["the last tile is wet but turned from the drain", "└┐ .┘", false],
    ["the last tile is dry", "└┘ .│", false],
    ["water leaves below another column", "│. │┌", false],
  ])("where %s, as in %s, solved is %s", (_, rows, solved) => {
    expect(isSolved(drawnTap(rows, 0, 1))).toBe(solved);
  });
});

describe("in Net", () => {
  test("water starts from the centre, or wherever it is moved to", () => {
    const board = drawnNet("╶┬╴ ╶┼╴ ╶┘╷");
    expect(wet(board)).toEqual(["212 101 21.", "╶╷╴ ╶.╴ ╶╵."]);
    expect(wet(board, 0)[0]).toBe("012 323 43.");
  });

  test.each([
    ["╷╷╷╷ ╵╵╵╵", 6],
    ["╷╷╷ ╵.. .╶╴", 7],
    ["╶╴. ... ...", 1],
    ["... ╶╴. ...", 4],
    ["... ... ...", 0],
  ])("the water of %s starts on a tile, if there is one, at %i", (rows, square) => {
    expect(firstSource(drawnNet(rows))).toBe(square);
  });

  test("a hole holds no water, and is not a tile", () => {
    expect(wet(drawnNet("╶╴."), 2)[0]).toBe("...");
    expect(tileCount(drawnNet("╶╴."))).toBe(2);
  });

  test("where water meets itself head on, neither limb is an inlet", () => {
    expect(wet(drawnNet("───", "wrap: yes"))).toEqual(["101", "╶.╴"]);
  });

  test.each([
    ["a tree", "╶┐ ╶┘", "", true],
    ["a ring round a hole", "┌─┐ │.│ └─┘", "", true],
    ["joined round the edge", "╴╶", "wrap: yes", true],
    ["open at the edge", "╶─", "", false],
    ["open into a hole", "╶─.", "", false],
    ["open against a neighbour", "┌┐ └╵", "", false],
    ["in two islands", "╶╴ ╶╴", "", false],
    ["cut by a wall", "╶╴", "walls-east: 0,0", false],
  ])("a board that is %s, %s %s, has solved %s", (_, rows, headers, solved) => {
    const board = drawnNet(rows, headers);
    for (const near of [undefined, ...board.tiles.keys()]) expect(isSolved(board, near)).toBe(solved);
  });
});
