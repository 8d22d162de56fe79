import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";
import { attentionIn } from "./events.ts";

function attentionAfter(player, ...actions) {
  const before = player.events.length;
  return attentionIn(
    player
      .press(...actions)
      .wait(500)
      .events.slice(before),
  );
}

const net = () => new Player().start("mode=net&seed=abc").wait(1000);

test("Undo, Redo and a hint each point out their tile", () => {
  const player = net().click(3).click(40, "lock").click(20, "hover");
  expect(["undo", "undo", "redo"].map((action) => attentionAfter(player, action))).toEqual([40, 3, 3]);
  expect(attentionAfter(player, "hint")).toBe(player.app.scene.hint.square);
});

test("Check leads to each mistake in turn", () => {
  const player = net();
  const solved = player.solution();
  const wrong = [...solved.keys()].filter((square) => solved[square] !== player.game.board.tiles[square]).slice(-2);
  for (const square of wrong) player.click(square, "lock");
  expect([1, 2, 3].map(() => attentionAfter(player, "check"))).toEqual([...wrong, wrong[0]]);
});

test("How it works points out the water, and flowing water points out nothing", () => {
  const player = new Player().start("mode=rush&seed=abc").wait(1000);
  expect(attentionAfter(player.press("explain"), "yes")).toBe(player.game.head.square);
  expect(attentionAfter(player.press("explain"), "enter")).toBeUndefined();
});
