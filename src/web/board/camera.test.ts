import { expect, test } from "vitest";
import { aimCamera, bringIntoView, cameraOf } from "./camera.ts";
import { View } from "./view.ts";

const board = { width: 60, height: 40, wrap: false };

function viewIn(width, height, ratio = 1) {
  const room = { left: 10, top: 20, right: 10 + width * ratio, bottom: 20 + height * ratio };
  return new View({ board, rim: [0.1, 0.1], room, upright: height > width, ratio, overview: false });
}

const middleSquare = (view) =>
  view.squareUnder([(view.room.left + view.room.right) / 2, (view.room.top + view.room.bottom) / 2]);

test.each([
  [700, 500, 1],
  [390, 700, 2],
])("zoom and pan pass to a room of %ix%i, and back", (width, height, ratio) => {
  const [first, second, third] = [viewIn(800, 600), viewIn(width, height, ratio), viewIn(800, 600)];
  first.zoomBy(1.5);
  bringIntoView(first, 12 * 60 + 45);
  aimCamera(second, cameraOf(first));
  expect([second.size / ratio, middleSquare(second)]).toEqual([first.size, 12 * 60 + 45]);
  aimCamera(third, cameraOf(second));
  expect(middleSquare(third)).toBe(12 * 60 + 45);
});

test("a board zoomed right out stays whole in a smaller room", () => {
  const [first, second] = [viewIn(800, 600), viewIn(500, 400)];
  first.zoomBy(0.01);
  aimCamera(second, cameraOf(first));
  expect(second.zoomed).toBe(false);
});

test("a square in view does not move the view, and any other comes into it", () => {
  const view = viewIn(800, 600);
  const { left, top } = view;
  bringIntoView(view, middleSquare(view) + 3);
  expect([view.left, view.top]).toEqual([left, top]);
  for (const square of [0, 59, 2399, 1230]) {
    bringIntoView(view, square);
    expect(view.squareUnder(view.centreOf(square))).toBe(square);
  }
});
