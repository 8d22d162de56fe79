import { describe, expect, test } from "vitest";
import { glyphOf } from "../formats/boards/glyph.ts";
import { coordinates, NOWHERE, neighbour } from "../pipes/grid.ts";
import { Random } from "../pipes/random.ts";
import { CROSS, EAST, HORIZONTAL, NORTH, opposite, SIDES, SOUTH, sidesOf, VERTICAL, WEST } from "../pipes/side.ts";
import { drawn } from "./drawn.testing.ts";
import { causeOf, springOf, step, trace, traceLevel } from "./flow.ts";
import { PIPES } from "./piece.ts";

const GRID = { width: 3, height: 3, wrap: false };
const MIDDLE = 4;

/** What water does on coming to a pipe by one of its sides. */
function meet(mask, entry, wet = 0) {
  const plumbing = { grid: GRID, pieces: Array(9).fill({ kind: "pipe", mask }), wet: Array(9).fill(wet) };
  return step(plumbing, { square: neighbour(GRID, MIDDLE, entry), exit: opposite(entry) });
}

function traced(rows, headers = {}) {
  const level = drawn(rows, headers);
  const { path, stop } = traceLevel(level);
  return { path: path.map(({ square }) => coordinates(level.grid, square).join("")).join(" "), end: stop.end };
}

describe("a pipe", () => {
  test("is one of seven", () => {
    expect(PIPES.map(glyphOf).join("")).toBe("─│└┌┐┘┼");
  });

  test("that leads in at A and out at B leads in at B and out at A, for all 16 ways in", () => {
    const ways = PIPES.flatMap((mask) => sidesOf(mask).map((entry) => [mask, entry]));
    expect(ways).toHaveLength(16);
    for (const [mask, entry] of ways) {
      const { exit } = meet(mask, entry);
      expect(sidesOf(mask & ~entry)).toContain(exit);
      expect(meet(mask, exit).exit).toBe(entry);
    }
  });

  test("lets no water through a closed side", () => {
    for (const mask of PIPES) {
      for (const entry of sidesOf(CROSS & ~mask)) expect(meet(mask, entry)).toMatchObject({ end: "mismatch", entry });
    }
  });

  test("is full from every side once it is wet", () => {
    for (const mask of PIPES) for (const entry of SIDES) expect(meet(mask, entry, mask).end).toBe("full");
  });
});

describe("a cross", () => {
  test("leads straight on", () => {
    for (const entry of SIDES) expect(meet(CROSS, entry).exit).toBe(opposite(entry));
  });

  test("fills once on each axis", () => {
    for (const wet of [HORIZONTAL, VERTICAL]) {
      for (const entry of SIDES) expect(meet(CROSS, entry, wet).end).toBe(entry & wet ? "full" : undefined);
    }
  });

  test("is in the path twice when it is filled both ways", () => {
    expect(traced("...┌┐. .>─┼┘# ...└─.")).toEqual({ path: "21 31 41 40 30 31 32 42", end: "empty" });
  });
});

describe("the source, a stub with one end,", () => {
  test.each([
    ["^", NORTH, 1],
    [">", EAST, 5],
    ["v", SOUTH, 7],
    ["<", WEST, 3],
  ])("pours only the way it points: %s", (arrow, exit, square) => {
    const level = drawn(`... .${arrow}. ...`);
    const from = { square: MIDDLE, exit };
    expect(springOf(level)).toEqual(from);
    expect(traceLevel(level)).toEqual({ path: [], stop: { from, square, entry: opposite(exit), end: "empty" } });
  });

  test("takes no water back, from the side or from behind", () => {
    expect(traced(">┐ └┘")).toEqual({ path: "10 11 01", end: "full" });
    expect(traced("┌>┐ └─┘")).toEqual({ path: "20 21 11 01 00", end: "full" });
  });
});

describe("the water", () => {
  test.each([
    [">─", "edge"],
    [">─.", "empty"],
    [">─#", "blocked"],
    [">─│", "mismatch"],
    [">─d", "drain"],
    [">─n", "mismatch"],
    [">─w", "mismatch"],
  ])("in %s ends as %s", (rows, end) => {
    expect(traced(rows)).toEqual({ path: "10", end });
  });

  test("says where it left the board", () => {
    expect(traceLevel(drawn(">┘")).stop).toMatchObject({ from: { square: 1, exit: NORTH }, square: NOWHERE });
  });

  test("runs through every special pipe, and a one-way pipe only its own way", () => {
    expect(traced(">fbrpe.")).toEqual({ path: "10 20 30 40 50", end: "empty" });
    expect(traced("ewprbf<")).toEqual({ path: "50 40 30 20 10", end: "mismatch" });
  });

  test("comes out of a tunnel on the opposite side, and leaks at the rest of the edge", () => {
    expect(traced("┐.> └──", { "tunnel-rows": 0 })).toEqual({ path: "00 01 11 21", end: "edge" });
    expect(traced("^. └┘", { "tunnel-columns": 0 })).toEqual({ path: "", end: "mismatch" });
    expect(traced("^│ ┌┘", { "tunnel-columns": 0 })).toEqual({ path: "01 11 10", end: "edge" });
  });

  test("stops after one lap of a closed ring", () => {
    const plumbing = { ...drawn("┌─┐ └─┘ >.."), wet: Array(9).fill(0) };
    // Step by step, so that a flow that would go round for ever fails here and does not hang.
    const wet = [HORIZONTAL, 0].map((sides) => plumbing.wet.with(1, sides));
    expect(wet.map((wet) => step({ ...plumbing, wet }, { square: 0, exit: EAST }).end)).toEqual(["full", undefined]);

    const { path, stop } = trace(plumbing, { square: 1, entry: WEST, exit: EAST });
    expect(path.map(({ square }) => square)).toEqual([2, 5, 4, 3, 0]);
    expect(stop).toMatchObject({ end: "full", square: 1 });
    expect(plumbing.wet).toEqual(Array(9).fill(0));
  });

  test("halts on hundreds of boards packed with loops, and wets no side twice", () => {
    const random = new Random(1);
    const grid = { width: 8, height: 6, wrap: true };
    let longest = 0;
    for (let board = 0; board < 300; board++) {
      // Each square of a wrapping grid takes a pipe that meets those above it and to its left: most ends are joined.
      const pieces = [];
      for (let square = 0; square < 48; square++) {
        const meets = (mask, side) => {
          const other = pieces[neighbour(grid, square, side)];
          return !other || !(mask & side) === !(other.mask & opposite(side));
        };
        const fitting = PIPES.filter((mask) => SIDES.every((side) => meets(mask, side)));
        pieces.push({ kind: "pipe", mask: random.pick(fitting.length > 0 ? fitting : PIPES) });
      }
      const start = { square: random.below(48), exit: random.pick(SIDES) };
      const { path } = trace({ grid, pieces, wet: Array(48).fill(0) }, start);
      const sides = path.flatMap(({ square, entry, exit }) => [`${square} ${entry}`, `${square} ${exit}`]);
      expect(new Set(sides).size).toBe(sides.length);
      longest = Math.max(longest, path.length);
    }
    expect(longest).toBeGreaterThan(40);
  });
});

test("a player is told of a one-way pipe met backwards, and otherwise of the end as it is", () => {
  const causes = [">w", ">│", ">#", ">─┐ .└┘"]
    .map((rows) => drawn(rows))
    .map((level) => causeOf(level.pieces, traceLevel(level).stop));
  expect(causes).toEqual(["backwards", "mismatch", "blocked", "full"]);
});
