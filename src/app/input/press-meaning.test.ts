import { expect, test } from "vitest";
import { View } from "../../web/board/view.ts";
import { paneSurface } from "../../web/input/surface.ts";
import { Player } from "../app.testing.ts";
import { pressMeaning } from "./press-meaning.ts";

/** The line runs east through the first row's tunnel, and then down and on to the drain. */
const TUNNEL = "mode: route\ntray: ─ ─ ┐ └\ntunnel-rows: 0\nd: drain west\n.#>..\n.d...\n.....";

/** Drags a mouse through some places, each in squares from the middle of the first. Returns the squares with pipe. */
function dragged(player, ...places) {
  const room = { left: 0, top: 0, right: 700, bottom: 700 };
  const view = new View({ board: player.game.board.grid, rim: [1, 1], room, upright: false, ratio: 1, overview: true });
  const [x, y] = view.centreOf(0);
  const points = places.map(([right, down]) => [x + right * view.size, y + down * view.size]);
  const surface = paneSurface({ point: (pointer) => player.app.point(pointer) }, view);
  const drag = pressMeaning({ at: points[0], by: "mouse", button: 0 }, surface, player.app.scene).drag();
  for (let at = 1; at < points.length; at++) drag(points[at - 1], points[at]);
  return player.game.board.pieces.flatMap(({ kind }, square) => (kind === "pipe" ? [square] : []));
}

// biome-ignore format: a path to a line
test.each([
  ["lays the pipe that points into it", [[2, 0], [5, 0]], [3, 4]],
  ["goes on from its other end", [[2, 0], [5, 0], [5, -1], [-1, -1], [-1, 0], [0, 0], [0, 1]], [0, 3, 4, 5]],
  ["is rubbed out by coming back", [[2, 0], [5, 0], [4, 0]], [3]],
  ["draws no further if it comes back far from the line", [[2, 0], [4, 0], [4, -1], [-1, -1], [-1, 2], [1, 2], [1, 1]], [3]],
  ["goes nowhere if it misses the mouth", [[2, 0], [4, 0], [4, -1]], [3]],
])("in Route, a drag that leaves the board for a tunnel %s", (_, places, laid) => {
  expect(dragged(new Player().open(TUNNEL), ...places)).toEqual(laid);
});
