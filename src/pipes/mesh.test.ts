import { describe, expect, test } from "vitest";
import { boundsOf, centreOf, periodsOf, placeAt, placesIn } from "./geometry.ts";
import { NOWHERE, neighbour } from "./grid.ts";
import { meshOf } from "./mesh.ts";
import { SIDES } from "./side.ts";
import { TILING_NAMES } from "./tilings.ts";

const mesh = (tiling, width, height, wrap = false) => meshOf({ width, height, wrap, tiling });
const squaresOf = ({ count }) => [...Array(count).keys()];
const plus = ([x, y], [right, down], times = 1) => [x + times * right, y + times * down];
const near = (one, other) => Math.hypot(...plus(one, other, -1)) < 0.01;

const SIZES = [
  [2, 2],
  [4, 4],
  [3, 7],
];

describe.each(TILING_NAMES)("%s", (name) => {
  const meshes = SIZES.flatMap((size) => [false, true].map((wrap) => mesh(name, ...size, wrap)));

  test("what lies across a side is the tile that is drawn there, and it faces back", () => {
    const wrong = [];
    for (const one of meshes) {
      for (const square of squaresOf(one)) {
        for (const { side, middle, from, to } of one.slotOf(square).edges) {
          const centre = centreOf(one, square);
          const drawn = placeAt(one, plus(centre, middle, 1.2));
          if (one.beyond(square, side) !== drawn.square) wrong.push([one.grid, square, side]);
          if (drawn.square === NOWHERE) continue;
          const back = one.slotOf(drawn.square).edges.find((edge) => edge.side === one.opposite(square, side));
          const facesBack =
            one.beyond(drawn.square, back.side) === square && one.opposite(drawn.square, back.side) === side;
          const meets =
            near(plus(centre, from), plus(drawn.centre, back.to)) &&
            near(plus(centre, to), plus(drawn.centre, back.from));
          if (!facesBack || !meets) wrong.push([one.grid, square, side]);
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  test("a wrapping picture repeats at its periods", () => {
    for (const one of meshes.filter(({ grid }) => grid.wrap)) {
      const [across, down] = periodsOf(one);
      for (const square of squaresOf(one)) {
        const centre = plus(plus(centreOf(one, square), across, -2), down, 3);
        expect(placeAt(one, centre)).toEqual({ square, centre: centre.map((value) => expect.closeTo(value)) });
      }
    }
  });

  test("a board's bounds hold each of its places once, and touch its outline", () => {
    const one = mesh(name, 6, 7);
    const tiles = squaresOf(one).map(() => 1);
    const bounds = boundsOf(one, tiles);
    const found = placesIn(one, bounds).map(({ square }) => square);
    expect(found.toSorted((a, b) => a - b)).toEqual(squaresOf(one));
    const corners = found.flatMap((at) => one.slotOf(at).edges.map(({ from }) => plus(centreOf(one, at), from)));
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    expect(Object.values(bounds)).toEqual([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
  });
});

test("on squares it agrees with the grid, walls and all", () => {
  for (const wrap of [false, true]) {
    const grid = { width: 3, height: 2, wrap, walls: Uint8Array.of(2, 8, 0, 0, 0, 0) };
    for (const square of squaresOf(meshOf(grid))) {
      for (const side of SIDES) expect(meshOf(grid).neighbour(square, side)).toBe(neighbour(grid, square, side));
    }
    expect(meshOf(grid).beyond(0, 2)).toBe(1);
  }
});

test.each([
  ["hexagonal", 23, false, 529],
  ["octagonal", 13, false, 338],
  ["etrat", 13, false, 273],
  ["cube", 19, false, 507],
  ["cube", 25, true, 588],
  ["trihexagonal", 12, false, 147],
  ["snubsquare", 10, false, 96],
  ["rhombitrihexagonal", 10, false, 150],
  ["rhombitrihexagonal", 10, true, 96],
  ["triangular", 10, false, 128],
  ["triangular", 10, true, 98],
])("%s of %i, wrap %s, has %i places", (name, side, wrap, count) => {
  expect(mesh(name, side, side, wrap).count).toBe(count);
});

test("places are numbered as hexapipes numbers them", () => {
  expect(mesh("hexagonal", 5, 4, true).beyond(0, 1)).toBe(16);
  expect(mesh("octagonal", 3, 2).squareAt(1, 1, 1)).toBe(10);
  expect(mesh("cube", 3, 3).squareAt(1, 1, 2)).toBe(11);
});

test("etrat starts with a row of squares, and ends at its nominal height", () => {
  const cutOff = (one) => squaresOf(one).filter((square) => one.isCutOff(square));
  expect([3, 2].map((height) => cutOff(mesh("etrat", 2, height)))).toEqual([
    [0, 3, 8, 11],
    [0, 3, 7, 8, 10, 11],
  ]);
  expect([cutOff(mesh("etrat", 2, 2, true)), cutOff(mesh("cube", 3, 3))]).toEqual([[], []]);
});

test("the bounds leave out holes, unless there is nothing else", () => {
  const boundsWith = (...tiles) => Object.values(boundsOf(mesh("square", 2, 1), tiles));
  expect(boundsWith(0, 1)).toEqual([0.5, -0.5, 1.5, 0.5].map((value) => expect.closeTo(value)));
  expect(boundsWith(0, 0)).toEqual(boundsWith(1, 1));
});

test("a tile turns by its own number of sides, and the shortest way", () => {
  const one = mesh("trihexagonal", 3, 3);
  expect([one.turn(0, 0b100001, 1), one.turn(1, 0b101, 1), one.turn(1, 0b101, -4)]).toEqual([0b11, 0b11, 0b110]);
  expect([1, 2, 4, 8, 16, 32, 3].map((to) => one.stepsBetween(0, 1, to))).toEqual([0, 1, 2, 3, -2, -1, undefined]);
  expect([8, 16, 32].map((to) => mesh("octagonal", 2, 2).stepsBetween(0, 1, to))).toEqual([3, 4, -3]);
});
