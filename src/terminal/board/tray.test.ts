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

test("a hint shows the one piece that a gap can take, and the key that lays it", async () => {
  const seat = await (await new Seat().open("mode=route&seed=fit")).wait(1000);
  const dotted = () =>
    seat.lines.slice(1, 22).reduce((sum, line) => sum + line.slice(26).replace(/[^┄┆]/g, "").length, 0);
  const long = [];
  while (!seat.player.game.solved) {
    await seat.type("h");
    const { why, choices } = seat.app.scene.puzzle.hint ?? {};
    if (why !== "gap" || choices.length > 1) continue;
    expect(dotted()).toBeGreaterThan(0);
    if (seat.app.status.prompt.length > 80) long.push(seat.lines.at(-1));
  }
  expect(long[0]).toContain("H Lay it");
});
