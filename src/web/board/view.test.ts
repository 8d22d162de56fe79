import fc from "fast-check";
import { expect, it } from "vitest";
import { meshOf } from "../../pipes/mesh.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { View } from "./view.ts";

const ROOM = { left: 10, top: 40, right: 810, bottom: 640 };
const viewOf = (width, height, more = {}) =>
  new View({
    board: { width, height },
    rim: [0.1, 0.1],
    room: ROOM,
    upright: false,
    ratio: 1,
    overview: false,
    ...more,
  });
const side = fc.integer({ min: 3, max: 12 });
const shift = fc.integer({ min: -40, max: 40 });

it.each(TILING_NAMES)("finds every %s tile under its own centre, however it is turned, shifted and zoomed", (name) => {
  const options = { width: side, height: side, wrap: fc.boolean(), upright: fc.boolean(), pick: fc.nat() };
  const moves = { right: shift, down: shift, zoom: fc.integer({ min: 1, max: 9 }) };
  fc.assert(
    fc.property(fc.record({ ...options, ...moves }), ({ width, height, wrap, upright, pick, right, down, zoom }) => {
      const board = { width, height, wrap, tiling: name === "square" ? undefined : name };
      const mesh = meshOf(board);
      const net = new Uint8Array(mesh.count).map((_, square) => (mesh.isCutOff(square) ? 0 : 1));
      const view = viewOf(width, height, { board, net, upright });
      const square = pick % mesh.count;
      fc.pre(net[square] === 1);
      if (wrap) view.shiftTo([right, down]);
      view.zoomBy(zoom / 2);
      view.reveal(square);
      expect(view.squareUnder(view.centreOf(square))).toBe(square);
      const whole = view.placement.placesIn({ left: 0, top: 0, right: view.columns, bottom: view.rows });
      expect(whole.filter(({ echo }) => !echo)).toHaveLength(net.filter(Boolean).length);
    }),
    { numRuns: 15 },
  );
});

it("takes a press on an echo as one on its tile, and one on a hole as none", () => {
  const net = Uint8Array.of(1, 1, 1, 1, 0, 1, 1, 1, 1);
  const view = viewOf(3, 3, { board: { width: 3, height: 3, wrap: true }, net, rim: [0.4, 0.4] });
  const [x, y] = view.centreOf(0);
  expect(view.squareUnder([x - 0.7 * view.size, y])).toBe(2);
  expect(view.squareUnder(view.centreOf(4))).toBeUndefined();
});

it("turns a wide board clockwise on an upright screen, and leaves a tall one", () => {
  expect(viewOf(10, 7, { upright: true }).placement.centreOf(0)).toEqual([6.5, 0.5]);
  expect(viewOf(7, 10, { upright: true }).placement.centreOf(0)).toEqual([0.5, 0.5]);
});

it("opens a huge board zoomed in, unless it is only to be looked at", () => {
  expect(viewOf(25, 25).zoomed).toBe(false);
  expect(viewOf(100, 100).zoomed).toBe(true);
  expect(viewOf(100, 100, { overview: true }).zoomed).toBe(false);
});

it("zooms about the pointer, and no further out than the whole board", () => {
  const view = viewOf(100, 100);
  const pointer = view.centreOf(5053);
  view.zoomBy(2, pointer);
  expect(view.squareUnder(pointer)).toBe(5053);
  view.zoomBy(0.001);
  expect([view.size, view.zoomed]).toEqual([5, false]);
});

it("never pans the board's edge into the room", () => {
  const view = viewOf(100, 100);
  for (const far of [1e6, -1e6]) {
    view.pan(far, far);
    expect(view.frame).toEqual(ROOM);
  }
});
