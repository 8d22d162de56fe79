import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { crossesOnly } from "../../src/app/play/versus.testing.ts";
import { click, KEYS } from "../../src/terminal/emulator.testing.ts";
import { fileOf, spillway } from "../cli/spillway.ts";
import { SPILLWAY } from "./pty.ts";
import { started } from "./started.ts";

test("a whole duel is played by two sets of keys, and its replay verifies", async () => {
  const pty = started([...SPILLWAY, "play", fileOf(crossesOnly("mode: duel", 8))]);
  await pty.until("Who is playing?");
  // The right player lays in front of the source, and the left one wastes a piece.
  const round = "\rs ";
  pty.type(`w${KEYS.up} `);
  await pty.until("Round 1");
  // A press in a game's first 300 ms is taken for a second go at starting it.
  await sleep(350);
  pty.type(round);
  await pty.until("Player 2 takes the round");
  // A round missed by a slow test is only drawn, so the keys are tried in each until the match ends.
  for (let number = 2; !pty.text.includes("wins!"); number++) {
    await pty.until(new RegExp(`Round [${number}-5]|wins!`));
    if (!pty.text.includes("wins!")) pty.type(round);
  }
  await pty.until("Rematch");
  expect(pty.text).toContain("Player 2 wins!");
  // A click that comes as a result does is taken for one left over from play.
  await pty.until(() => {
    if (!pty.text.includes("Saved")) pty.type(click(pty.find("Save")));
    return pty.text.includes("Saved");
  });
  const { status, stdout } = spillway(["replay", join(pty.folder, "spillway-replay.json"), "--verify", "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { outcome: "lost", score: 0 }]);
});
