import { expect, test } from "vitest";
import { between, betweenSeams, centreOf, distance, periodsOf, placeAt, seamsOf } from "./geometry.ts";
import { NOWHERE } from "./grid.ts";
import { gridOn, meshOf } from "./mesh.ts";
import { TILING_NAMES } from "./tilings.ts";

const meshOn = (name, wrap) => meshOf(gridOn(name, { width: 5, height: 5 }, wrap));

test.each(TILING_NAMES)("every copy of a %s tile comes to the same place between the seams", (name) => {
  const mesh = meshOn(name, true);
  const seams = seamsOf(mesh);
  const [[width], [slant, height]] = periodsOf(mesh);
  for (let square = 0; square < mesh.count; square++) {
    const [x, y] = centreOf(mesh, square);
    const home = betweenSeams(mesh, seams, [x, y]);
    expect(placeAt(mesh, home).square).toBe(square);
    expect(betweenSeams(mesh, seams, home)).toBe(home);
    expect([home[0] > seams[0], home[0] < seams[0] + width, home[1]]).toEqual([true, true, y]);
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [-2, -3],
    ]) {
      const copy = [x + across * width + down * slant, y + down * height];
      expect(distance(betweenSeams(mesh, seams, copy), home)).toBeCloseTo(0);
    }
  }
});

test.each(TILING_NAMES)(
  "a point just inside any corner of a %s tile is in it, and one off the board in none",
  (name) => {
    const mesh = meshOn(name, false);
    const square = mesh.count >> 1;
    const [x, y] = centreOf(mesh, square);
    for (const { from } of mesh.slotOf(square).edges) {
      expect(placeAt(mesh, between([x, y], [x + from[0], y + from[1]], 0.97))).toEqual({
        square,
        centre: [expect.closeTo(x), expect.closeTo(y)],
      });
    }
    expect(placeAt(mesh, [-2, -2])).toEqual({ square: NOWHERE, centre: [-2, -2] });
  },
);

test("a point part of the way to another is that part of the distance from it", () => {
  const [from, to] = [
    [1, 2],
    [7, 10],
  ];
  expect([between(from, to, 0.25), distance(from, to)]).toEqual([[2.5, 4], 10]);
});

test.each(TILING_NAMES)("the corners of a %s tile lie round its centre, and each side's middle halves it", (name) => {
  for (const { polygon, edges, inradius } of meshOn(name, false).slots) {
    expect(edges).toHaveLength({ triangle: 3, square: 4, rhombus: 4, hexagon: 6, octagon: 8 }[polygon]);
    for (const { from, to, middle } of edges) {
      expect([distance(from, to), distance(from, middle), distance(middle, to)]).toEqual(
        [1, 0.5, 0.5].map((length) => expect.closeTo(length)),
      );
      expect(distance([0, 0], middle)).toBeGreaterThan(inradius - 0.001);
    }
    for (const axis of [0, 1]) expect(edges.reduce((sum, { from }) => sum + from[axis], 0)).toBeCloseTo(0);
  }
});
