import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";
import { gameEventsIn } from "../services/outbox.ts";

const typesOf = ({ events }) => gameEventsIn(events).map(({ type }) => type);

test("the bot's first plan is made a little at a time, and frames leave the game alone meanwhile", () => {
  const player = new Player();
  const { app, host } = player;
  let looks = 0;
  host.clock = () => host.time + looks++;
  expect(app.backdrop.game.tick).toBe(0);
  expect([player.wait(5, 1).app.idleFor, app.backdrop.game.tick]).toEqual([Infinity, 0]);
  host.clock = () => host.time + looks;
  expect(player.wait(1).app.backdrop.game.phase).toBe("flowing");
  expect(typesOf(player.wait(1000))).toContain("laid");
});

test("one level follows another", () => {
  const player = new Player();
  expect(player.app.backdrop.game.phase).toBe("waiting");
  const types = typesOf(player.wait(70_000, 250));
  expect(types.indexOf("leaked")).toBeGreaterThan(0);
  expect(types.lastIndexOf("released")).toBeGreaterThan(types.indexOf("leaked"));
});

test("a face that never shows it pays nothing", () => {
  const player = new Player({ face: "terminal" }).wait(10_000);
  expect([player.app.idleFor, player.events]).toEqual([Infinity, []]);
});
