import { expect, test } from "vitest";
import { LESSON_NAMES, netLesson } from "../../catalog/school.ts";
import { LESSONS } from "../../messages/school.ts";
import { Player } from "../app.testing.ts";

test("a lesson marks its tiles and gives its reason until they are right, and is still one after a reload", () => {
  const first = new Player().pick("Net", "School", "1. Corners");
  expect([first.app.scene.taught, first.app.status.prompt]).toEqual([[0, 6], LESSONS.corners.first]);
  const player = first.click(0, "other").wait(1000).another().pick("Continue", "Resume");
  expect([player.app.status.title, player.app.scene.taught]).toEqual(["School 1. Corners", [6]]);
  expect(player.click(6, "half").app.status.prompt).toBe(LESSONS.corners.after);
});

test("each lesson leads to the next, and those passed are remembered", () => {
  const player = new Player().pick("Net", "School", "1. Corners");
  for (const name of LESSON_NAMES.slice(0, -1)) player.solve(netLesson(name).solution).pick("Next lesson");
  const later = player.another().pick("Net");
  expect(later.item("School").detail).toBe("11 of 12 passed");
  expect(later.pick("School").labels[later.app.focus]).toBe("12. Wrapping");
  expect(player.solve().pick("Play a Net").menu.title).toBe("Net");
});

test("the Net menu's tiling, outline and branching reach the board, and the next one like it", () => {
  const player = new Player().pick("Net", "Tiling", "More", "Outline", "Branching", "Back", "Play").wait(500);
  const asked = { grid: "hexagonal", outline: "hexagon", branching: 0.75 };
  expect([player.app.session.request, player.game.board.tiles.filter(Boolean).length]).toMatchObject([asked, 37]);
  expect(player.press("medium").wait(500).app.session.request).toMatchObject({ ...asked, difficulty: "medium" });
});

test("the Net menu offers only what can be played: in size, and in a terminal", () => {
  const player = new Player();
  player.app.profile.change({ tiling: "octagonal", netSize: { width: 100, height: 100 } });
  expect(player.pick("Net").item("Size").value).toBe("70x70");
  const terminal = player.another({ face: "terminal" }).pick("Net");
  expect([1, 2, 3].map(() => terminal.pick("Tiling").item("Tiling").value)).toEqual([
    "Hexagons",
    "Squares",
    "Hexagons",
  ]);
});
