import { expect, test } from "vitest";
import { FAST, FUSE, PACE, play, RELEASE, started, TO_THE_END } from "./drawn.testing.ts";
import { outlookOf } from "./outlook.ts";
import { distanceOf } from "./state.ts";

test.each([
  ["left alone", []],
  ["at the fast pace", [RELEASE, 3, FAST]],
])("at every tick of a game %s, the outlook is what then happens", (_, script) => {
  let { game } = play(started("....┌┐ >p─r┼┘ ....└#", { pace: 0.1, fuse: 0.1 }), ...script);
  const { game: end } = play(game, TO_THE_END);
  for (let left = end.tick - game.tick; left >= 0; left--) {
    const { path, ...outlook } = outlookOf(game);
    expect(outlook).toMatchObject({ stop: end.stop, length: distanceOf(end), ticksLeft: left });
    expect(path.map(({ square }) => square)).toEqual(
      end.filled.slice(game.filled.length + 1).map(({ square }) => square),
    );
    game = play(game, 1).game;
  }
});

test("water that waits without a fuse is in no hurry", () => {
  expect(outlookOf(started(">──", { fuse: "off" }))).toMatchObject({ length: 2, ticksLeft: Number.POSITIVE_INFINITY });
});

test("the outlook knows the pipe that is already wet", () => {
  const { game } = play(started(">─┐ .└┘"), FUSE + 3 * PACE);
  expect(outlookOf(game).stop).toMatchObject({ end: "full", square: 1 });
});
