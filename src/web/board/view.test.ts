import fc from "fast-check";
import { expect, it } from "vitest";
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
const centreOf = (view, square) => {
  const [column, row] = view.cellOf(square);
  return [view.left + (column + 0.5) * view.size, view.top + (row + 0.5) * view.size];
};
const side = fc.integer({ min: 1, max: 100 });

it("finds every square under its own centre, however the board is turned, shifted and zoomed", () => {
  fc.assert(
    fc.property(
      side,
      side,
      fc.boolean(),
      fc.nat(),
      fc.nat(),
      fc.integer({ min: 1, max: 9 }),
      (width, height, upright, pick, shift, zoom) => {
        const view = viewOf(width, height, { upright });
        const square = pick % (width * height);
        view.shiftTo([shift % width, shift % height]);
        view.zoomBy(zoom / 2);
        view.reveal(square);
        expect(view.squareUnder(centreOf(view, square))).toBe(square);
      },
    ),
  );
});

it("turns a wide board clockwise on an upright screen, and leaves a tall one", () => {
  expect(viewOf(10, 7, { upright: true }).cellOf(0)).toEqual([6, 0]);
  expect(viewOf(7, 10, { upright: true }).cellOf(0)).toEqual([0, 0]);
});

it("opens a huge board zoomed in, unless it is only to be looked at", () => {
  expect(viewOf(25, 25).zoomed).toBe(false);
  expect(viewOf(100, 100).zoomed).toBe(true);
  expect(viewOf(100, 100, { overview: true }).zoomed).toBe(false);
});

it("zooms about the pointer, and no further out than the whole board", () => {
  const view = viewOf(100, 100);
  const pointer = centreOf(view, 5053);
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
