import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

function promptsOf(player, read = (status) => status.prompt) {
  return [0, 1].map((viewTurn) => {
    player.app.faceState.viewTurn = viewTurn;
    return read(player.app.status);
  });
}

test("How it works names sides, bits and places as the screen has them, and follows a turn of the phone", () => {
  const player = new Player().open("target: 1\n>┐..\n....").press("explain", "yes", "hint");
  expect(promptsOf(player, ({ working }) => working.slice(0, 2))).toEqual([
    ["[0, 0] source 0010: out by the east.", "[1, 0] elbow: mask & entry = 1100 & 1000 (west) = 1000."],
    ["[1, 0] source 0100: out by the south.", "[1, 1] elbow: mask & entry = 1001 & 0001 (north) = 0001."],
  ]);
});

test("a note that names a way says when the board is turned, and any other is left alone", () => {
  const noted = (note) => promptsOf(new Player().open(`target: 1\nnote: ${note}\n>...\n....`));
  expect(noted("Keep left.")).toEqual(["Keep left.", "Keep left. (The board is turned: its top is on the right.)"]);
  expect(noted("Join it up.")).toEqual(["Join it up.", "Join it up."]);
});

test("a drain level gives its goal before its note", () => {
  const { app, game } = new Player().start("mode=campaign&level=10");
  expect(app.status.prompt).toBe(`Fill ${game.level.target} pipes, then reach the drain. ${game.level.note}`);
});
