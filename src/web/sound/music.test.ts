import { expect, test } from "vitest";
import { readBoard } from "../../formats/boards/boards.ts";
import { layingScene } from "../../game/scene.ts";
import { startLaying } from "../../laying/game.ts";
import { advanceLaying } from "../../laying/water.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { moodOf } from "./music.ts";

function moodsAt(row, times) {
  const game = startLaying(
    readBoard(`mode: campaign\ntarget: 3\nfuse: 2\npace: 2\nd: drain west\n${row}\n.......\n`),
    1,
  );
  return times.map((seconds) => moodOf(layingScene(advanceLaying(game, ticksOf(seconds)).game, 0)));
}

test("music is calm under the fuse, urgent as the water nears the end of the line, and then stops", () => {
  expect(moodsAt(">─────.", [1, 3, 12, 20])).toEqual(["calm", "flowing", "urgent", undefined]);
});

test("water that is bound for the drain is never urgent", () => {
  expect(moodsAt(">─────d", [3, 12])).toEqual(["flowing", "flowing"]);
});
