import { expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { gridOf } from "../game/scene.ts";
import { View } from "./board/view.ts";
import { aimCamera, bringIntoView, cameraOf, Viewfinder } from "./viewfinder.ts";

const LEVEL = [">".padEnd(24, "."), ...Array(15).fill(".".repeat(24))].join("\n");

function adopted(finder, scene) {
  const room = { left: 0, top: 0, right: 300, bottom: 200 };
  const view = new View({ board: gridOf(scene), rim: [0, 0], room, upright: false, ratio: 1, overview: false });
  finder.adopt(view, scene, 0);
  return view;
}

/** A big level, zoomed in and panned to its far corner. */
function wandered(own = {}) {
  const player = new Player().open(LEVEL);
  const finder = new Viewfinder(player.app.viewpoints);
  const view = adopted(finder, { ...player.app.scene, ...own });
  view.zoomBy(2);
  view.pan(-9000, -9000);
  finder.note(view);
  finder.store();
  return { player, finder, view };
}

test("a level begun again keeps its zoom and opens on its source", () => {
  const { player, finder, view } = wandered();
  expect(adopted(finder, player.open(LEVEL).app.scene)).toMatchObject({ size: view.size, left: 0, top: 0 });
});

test("the editor's view holds from one edit to the next", () => {
  const { player, finder, view } = wandered({ editing: true });
  const edited = { ...player.open(LEVEL.replace("..", ".─")).app.scene, editing: true };
  expect(adopted(finder, edited)).toMatchObject({ size: view.size, left: view.left, top: view.top });
});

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
