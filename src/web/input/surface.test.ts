import { expect, test } from "vitest";
import { joining, marking, markOf, sideNear } from "../../app/input/strokes.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { View } from "../board/view.ts";
import { paneSurface } from "./surface.ts";

function viewOn(tiling, upright = false) {
  const board = { width: 7, height: 6, wrap: false, tiling: tiling === "square" ? undefined : tiling };
  const room = { left: 0, top: 0, right: 700, bottom: 700 };
  const net = new Uint8Array(meshOf(board).count).fill(1);
  return new View({ board, net, rim: [0, 0], room, upright, ratio: 1, overview: true });
}

/** An edge by the two tiles on it, whichever it is named from. */
const tilesOn = (view, { square, side }) => [square, view.placement.mesh.beyond(square, side)].sort().join();

function sent(view, begin, ...points) {
  const pointers = [];
  const drag = begin(paneSurface({ point: (pointer) => pointer.side && pointers.push(pointer) }, view));
  for (let at = 1; at < points.length; at++) drag(points[at - 1], points[at]);
  return [...new Set(pointers.map((pointer) => `${pointer.does} ${tilesOn(view, pointer)}`))];
}

test.each(TILING_NAMES)("on %s, a stroke across or along any side marks that edge", (tiling) => {
  const view = viewOn(tiling, true);
  const { placement, size } = view;
  const surface = paneSurface({}, view);
  const middle = [view.columns / 2, view.rows / 2];
  const near = { left: middle[0] - 1, top: middle[1] - 1, right: middle[0] + 1, bottom: middle[1] + 1 };
  for (const { square } of placement.placesIn(near)) {
    const centre = view.centreOf(square);
    expect(sideNear(surface, centre)).toBeUndefined();
    for (const { side, middle, outward } of placement.shapeOf(square).borders) {
      const at = (out, aside) => [
        centre[0] + (middle[0] + out * outward[0] + aside * outward[1]) * size,
        centre[1] + (middle[1] + out * outward[1] - aside * outward[0]) * size,
      ];
      expect(sideNear(surface, at(-0.05, 0))).toBe(side);
      const strokes = { across: [at(-0.15, 0.03), at(0.15, -0.02)], along: [at(0.03, -0.2), at(-0.02, 0.2)] };
      for (const [does, ends] of Object.entries(strokes)) {
        const mark = markOf(surface, ...ends);
        const wanted = `${does} ${tilesOn(view, { square, side })}`;
        expect(`${mark.does} ${tilesOn(view, mark)}`).toBe(wanted);
        expect(sent(view, marking, ...ends)).toEqual([wanted]);
      }
    }
  }
});

test("a long stroke marks every edge that it crosses, and none that it only runs beside", () => {
  const view = viewOn("square");
  const low = (square) => [view.centreOf(square)[0], view.centreOf(square)[1] + 0.2 * view.size];
  expect(sent(view, marking, view.centreOf(0), low(1), low(3))).toEqual(["across 0,1", "across 1,2", "across 2,3"]);
});

test("a drag joins the tiles that it goes through, and not one whose corner it clips", () => {
  const view = viewOn("hexagonal");
  const [x, y] = view.centreOf(0);
  const clipping = [x + 0.54 * view.size, y + 0.36 * view.size];
  expect(view.squareUnder(clipping)).toBe(7);
  const path = [view.centreOf(0), clipping, view.centreOf(1), view.centreOf(16)];
  expect(sent(view, (surface) => joining(surface, 0), ...path)).toEqual(["join 0,1", "join 1,8", "join 16,8"]);
});
