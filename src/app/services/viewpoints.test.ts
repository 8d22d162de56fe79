import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

const viewOf = ({ app }) => app.viewpoints.of(app.scene);
const zoom = ({ app }, zoom) => app.viewpoints.change(app.scene, { zoom });

test("a view belongs to its board, whatever has been played on it and however it is opened again", () => {
  const player = new Player().start("mode=net&seed=a").click(0);
  zoom(player, 2);
  player.app.suspend();
  expect(viewOf(player.another().pick("Continue", "Resume"))).toEqual({ zoom: 2 });
  expect(viewOf(player.another().start("mode=net&seed=a"))).toEqual({ zoom: 2 });
  expect(viewOf(player.another().start("mode=net&seed=b"))).toEqual({});
});

test("only the last twenty boards are kept", () => {
  const player = new Player();
  for (let seed = 0; seed <= 20; seed++) zoom(player.start(`mode=net&size=4x4&seed=${seed}`), 1);
  expect([0, 1].map((seed) => viewOf(player.start(`mode=net&size=4x4&seed=${seed}`)))).toEqual([{}, { zoom: 1 }]);
});

test.each(["", "[[1,{", '[[1,{"zoom":"far"}]]'])("damaged views, as %j, cost only themselves", (text) => {
  const player = new Player();
  player.host.store.write("views", text);
  expect(viewOf(player.start("mode=net&seed=a"))).toEqual({});
  zoom(player, 1);
  expect([viewOf(player), player.app.notice]).toEqual([{ zoom: 1 }, undefined]);
});

test("a wrapping board opens again shifted as it was left", () => {
  const link = "mode=net&seed=a&wrap=yes";
  const player = new Player().start(link).press("shiftRight", "shiftRight", "shiftUp");
  expect(player.another().start(link).app.scene.shift).toEqual([2, -1]);
});
