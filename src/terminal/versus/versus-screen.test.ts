import { expect, test } from "vitest";
import { crossesOnly } from "../../app/play/versus.testing.ts";
import { click, KEYS } from "../emulator.testing.ts";
import { Seat } from "../face.testing.ts";

const count = (seat, text) => seat.text.split(text).length - 1;

test("both boards of a duel fit 80x24 whole, with their queues and scores", async () => {
  const seat = await (await new Seat().open("mode=duel&rival=5&seed=fit")).wait(2000);
  expect(["╔", "╝"].map((glyph) => count(seat, glyph))).toEqual([2, 2]);
  expect(seat.lines[0]).toMatch(/You 0 .* Round 1 .* Torrent/);
  const [[left, top], [right, bottom]] = [seat.find("╔"), seat.find("╝")];
  expect([right - left, bottom - top]).toEqual([31, 14]);
  expect(seat.text).toContain("Water in 0:10");
});

test("a rock counts down on the board that it is aimed at", async () => {
  const seat = await new Seat().open(crossesOnly("mode: duel\ncharge-cost: 2", 30));
  await (await seat.type("w", KEYS.up, " ")).wait(2000);
  await (await seat.type("d d aa e")).wait(2100);
  expect(seat.find("(4)")[0]).toBeGreaterThan(40);
  expect((await seat.wait(3000)).find("(1)")[0]).toBeGreaterThan(40);
});

test("the mouse plays on its own seat's board, and on no other", async () => {
  const seat = await new Seat().open(crossesOnly("mode: duel", 30));
  await seat.type(click(seat.find("Player 2")), "w", " ");
  await seat.type(click([20, 9]), click([60, 9]));
  expect(seat.player.replay.rounds[0].commands.map(({ command }) => command.seat)).toEqual([1]);
});

test.each([
  [{ colours: "none" }, "┼", "╬"],
  [{ colours: "none", ascii: true }, "-1-", "-2-"],
])("with %j, whose pipe it is shows by its shape", async (display, first, second) => {
  const seat = await new Seat(display).open(crossesOnly("players: against", 30));
  await seat.type("w", KEYS.up, " ");
  const before = [first, second].map((glyph) => count(seat, glyph));
  await seat.type("w ", KEYS.down, "\r");
  await seat.wait(100);
  await seat.type("ddd", KEYS.right.repeat(4));
  expect([first, second].map((glyph, at) => count(seat, glyph) - before[at])).toEqual([1, 1]);
});
