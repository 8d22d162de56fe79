import { expect, test } from "vitest";
import { maskAt } from "../formats/boards/glyph.ts";
import { dumper, promptFollower } from "./baselines.ts";
import { lay, play, started } from "./drawn.testing.ts";

const holding = (rows, glyphs, headers) => ({
  ...started(rows, headers),
  queues: [[...glyphs].map((glyph) => maskAt(glyph, 0))],
});

test.each([
  ["extends the line with a piece that fits", "─", 1],
  ["drops one that does not as far away as it can", "│", 11],
  ["and one that would run the line off the board", "┘", 11],
])("the dumper %s", (_, glyph, square) => {
  expect(dumper(2).next(holding(">... .... ....", glyph))).toEqual({ wait: 60, command: { type: "lay", square } });
});

test("the dumper does not run into a drain before the target", () => {
  const aim = (target) => dumper(2).next(holding(">.d. .... ....", "─", { target })).command.square;
  expect([aim(1), aim(2)]).toEqual([1, 11]);
});

test("with the line closed, a player releases the water and then runs it fast", () => {
  const player = dumper(2);
  const game = started(">─#");
  const { command } = player.next(game);
  expect([command, player.next(play(game, command).game).command]).toEqual([{ type: "release" }, { type: "fast" }]);
});

test("the prompt-follower reads for 3 s, then lays a piece every 2.5 s", () => {
  const player = promptFollower();
  const game = holding(">... .... ....", "─││││", { fuse: 30 });
  expect(player.next(game)).toEqual({ wait: 360 });
  expect(player.next({ ...game, tick: 360 })).toEqual({ wait: 300, command: { type: "lay", square: 1 } });
  expect(player.next({ ...game, tick: 400 })).toEqual({ wait: 260 });
});

test("a player gives up after twenty pieces a square, and leaves fast water fast", () => {
  const commandOf = (game) => dumper(2).next(game).command;
  const open = holding(">...", "─");
  expect([80, 81].map((laid) => commandOf({ ...open, laid }).type)).toEqual(["lay", "release"]);
  expect(commandOf(play(started(">─#"), { type: "release" }, { type: "fast" }).game)).toBeUndefined();
});

test("the dumper lays nothing more once the line has ended, however much bare board is left", () => {
  expect(dumper(2).next(holding(">─#. ....", "─")).command).toEqual({ type: "release" });
});

test("the dumper spares a square that it has just laid over, while there is another", () => {
  const aimAfter = (rows, square) => {
    const { game } = play(holding(rows, "│││", { "repeat-delay": 0.3 }), lay(square), lay(square));
    return dumper(2).next(game).command.square;
  };
  expect([aimAfter(">...", 3), aimAfter(">.", 1)]).toEqual([2, 1]);
});
