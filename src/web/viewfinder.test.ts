import { expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { gridOf } from "../game/scene.ts";
import { View } from "./board/view.ts";
import { Viewfinder } from "./viewfinder.ts";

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
