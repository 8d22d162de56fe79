import { expect, test } from "vitest";
import { lay, play, started } from "./drawn.testing.ts";
import { jamOf } from "./repeats.ts";

const board = (headers = {}) => started(">... ....", { fuse: 100, "repeat-delay": 0.3, ...headers });

/** The wait after each of some pieces, laid `pause` ticks after the last wait ends. */
function waits(start, squares, pause = 0) {
  let game = start;
  return squares.map((square) => {
    game = play(game, Math.max(0, game.readyAt - game.tick) + pause, lay(square)).game;
    return game.readyAt - game.tick;
  });
}

test("a correction costs what it always did, and each repeat costs more", () => {
  expect(waits(board(), [5, 5, 5, 5, 5])).toEqual([0, 0, 36, 72, 108]);
  expect(waits(board({ "replace-delay": 0.4 }), [5, 5, 5, 5])).toEqual([0, 48, 84, 120]);
});

test("going back and forth between two squares is no way round it", () => {
  expect(waits(board(), [5, 6, 5, 6, 5, 6, 5, 6])).toEqual([0, 0, 0, 0, 36, 36, 72, 72]);
});

test("a square that is left for two seconds starts afresh", () => {
  expect(waits(board(), [5, 5, 5, 5], 240)).toEqual([0, 0, 0, 0]);
  expect(waits(board(), [5, 5, 5, 5], 239)).toEqual([0, 0, 36, 72]);
});

test("a level without the number has no such cost, nor has an untimed one", () => {
  expect(waits(board({ fuse: "off" }), [5, 5, 5, 5])).toEqual([0, 0, 0, 0]);
  expect(waits(started(">... ....", { fuse: 100 }), [5, 5, 5, 5])).toEqual([0, 0, 0, 0]);
});

test("only a repeat shows as a jam, on its square and for as long as it lasts", () => {
  const corrected = play(board({ "replace-delay": 0.4 }), lay(5), lay(5)).game;
  expect(jamOf(corrected)).toBeUndefined();
  const { game } = play(corrected, 48, lay(5), 4);
  expect(jamOf(game)).toEqual({ square: 5, left: 80, span: 84 });
  expect(jamOf(play(game, 80).game)).toBeUndefined();
});
