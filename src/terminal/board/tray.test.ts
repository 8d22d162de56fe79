import { expect, test } from "vitest";
import { click, KEYS } from "../emulator.testing.ts";
import { Seat } from "../face.testing.ts";

const SMALL = "mode: route\ntray: ─ ┐ └\nd: drain west\n>...\n.#.d";

test.each([{}, { colours: "none" }, { ascii: true }])(
  "with %j, a board of the usual size fits 80x24 with its whole tray and its keys",
  async (display) => {
    const seat = await (await new Seat(display).open("mode=route&difficulty=hard&seed=fit")).wait(1000);
    const { tray } = seat.player.app.scene.puzzle;
    expect(seat.text.match(/(?<!\d)[×x]\d+/g)).toHaveLength(tray.length);
    expect(seat.text).toContain("Route 7x7, hard");
    expect(seat.text).toMatch(/Space Draw {2}X Lift/);
  },
);

test("a click or a number picks from the tray, and keys draw", async () => {
  const seat = await (await new Seat().open(SMALL)).wait(1000);
  await seat.type(click(seat.find("×1")));
  expect(seat.text).toContain("Choose a square for ─.");
  await seat.type("4");
  expect(seat.text).toContain("Choose a square for ┐.");
  await seat.type("4", KEYS.up, " ", KEYS.right, KEYS.down);
  expect(seat.player.game.solved).toBe(true);
});

test("in ASCII a hint tells the elbows apart", async () => {
  const seat = await (await new Seat({ ascii: true }).open(SMALL)).wait(1000);
  await seat.type("5");
  expect(seat.text).toContain("Choose a square for L.");
});
