import { expect, test } from "vitest";
import { secondsOf } from "../../pipes/ticks.ts";
import { Player } from "../app.testing.ts";

const rush = () => new Player().practised().start("mode=rush&level=1&seed=abc");

test("the fuse lets the water go by itself", () => {
  const player = rush();
  expect(player.wait(secondsOf(player.game.level.fuse) * 1000 - 250).game.phase).toBe("waiting");
  expect(player.wait(500).heard).toContain("The water is running.");
});

test("the coach's advice wins a level, which is marked assisted", () => {
  const player = rush().press("hint");
  for (let pieces = 0; pieces < 50 && player.app.scene.outlook.length < player.game.level.target; pieces++) {
    player.click(player.app.scene.coach.square);
  }
  expect(player.letRun().menu.title).toBe("Level 1 cleared");
  expect(player.replay.assisted).toBe(true);
});

test("a lost Campaign level is tried again with one key, even before its result shows", () => {
  const player = new Player().start("mode=campaign&level=1").press("enter", "enter");
  for (let frames = 0; frames < 1000 && player.game.phase !== "over"; frames++) player.wait(100);
  expect(player.app.screen.kind).toBe("ending");
  expect([player.press("restart").game.phase, player.stat("Level")]).toEqual(["waiting", "1"]);
});

test.each(["tap", "net"])("hints alone finish %s, which is marked assisted", (mode) => {
  const player = new Player().start(`mode=${mode}&seed=abc&size=6x5`);
  for (let presses = 0; presses < 200 && !player.game.solved; presses++) player.press("hint");
  expect(player.wait(3000).menu.title).toMatch(/^Solved/);
  expect(player.replay.assisted).toBe(true);
});

test("an impossible board says so, and still plays", () => {
  const player = new Player().open("3x3:111111111").wait(100);
  expect(player.app.status.prompt).toContain("This board has no solution.");
  player.press("hint", "check", "reveal").click(0);
  expect([player.stat("Moves"), player.stat("Par")]).toEqual(["1", "none"]);
});
