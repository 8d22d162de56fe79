import { expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { startLaying } from "../laying/game.ts";
import { endsWell, layingScene } from "./scene.ts";

test.each([
  [">───..", true],
  [">──...", false],
  [">───d.", true],
  [">──d..", false],
  [">───.d", false],
])("with a target of three, whether %s ends well is %s", (row, well) => {
  const level = readBoard(`mode: campaign\ntarget: 3\nd: drain west\n${row}\n......\n`);
  expect(endsWell(layingScene(startLaying(level, 1), 0))).toBe(well);
});
