import { expect, test } from "vitest";
import { crossesOnly } from "../../app/play/versus.testing.ts";
import { jamOf } from "../../laying/repeats.ts";
import { Twin } from "../../online/twin.testing.ts";
import { click, KEYS } from "../emulator.testing.ts";
import { Seat } from "../face.testing.ts";

const count = (seat, text) => seat.text.split(text).length - 1;

test("alone at 80x24, the player's board has Rush's tubes, beside the rival's whole board and both gauges", async () => {
  const seat = await (await new Seat().open("mode=duel&rival=6&seed=fit")).wait(2000);
  expect(seat.lines[0]).toMatch(/Duel with Maelstrom, The Meadow .* Round 1/);
  expect([seat.text.includes("…"), seat.find("Next")[0] < 8, seat.find("No charge")[0] > 60]).toEqual([
    false,
    true,
    true,
  ]);
  expect(seat.lines.filter((line) => /·/.test(line.slice(61))).length).toBeGreaterThanOrEqual(7);
  expect(seat.text).toContain("Water in 0:10");
});

test("two people's boards fit 80x24 side by side, with their keys and any handicap", async () => {
  const seat = await new Seat().open("mode=duel&rival=friend&seed=fit&handicap=2");
  await (await seat.type("w", KEYS.up, " ")).wait(2000);
  expect(["╔", "╝", "…"].map((glyph) => count(seat, glyph))).toEqual([2, 2, 0]);
  expect(seat.lines[0]).toMatch(/Player 1 0 .* Round 1 .* \(\+2\) Player 2/);
  expect(seat.text).toMatch(/WASD \+ Space .* Arrows \+ Enter/);
});

test("a square that is mashed shows how long it is jammed for", async () => {
  const seat = await new Seat().open("mode=rush&seed=jam");
  expect((await seat.type("   ")).text).toContain("0.3");
});

test("a jam's seconds do not stand still on a board that has leaked", async () => {
  const seat = await (await new Seat().open("mode=duel&rival=6&seed=fit")).wait(2000);
  seat.send("wwwwwwwaaaaaaaaa");
  while (!seat.app.scene.game.stop) {
    seat.send(" ");
    seat.player.wait(50);
  }
  expect(jamOf(seat.app.scene.game)).toBeDefined();
  expect((await seat.show()).text).not.toMatch(/\d\.\d/);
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

test.each(["a", "b", "c", "d"])("a banner leaves the water in view: seed %s", async (seed) => {
  const seat = await new Seat().open(`mode=duel&rival=6&seed=${seed}`);
  expect(count(seat, "Round 1")).toBe(2);
  expect(seat.text).toMatch(/[▲►▼◄]/);
  while (!seat.text.includes("takes the round")) await seat.wait(1000);
  expect([seat.text.includes("×"), seat.lines.at(-1).includes("Pause")]).toEqual([true, true]);
});

test("a duel's result keeps the board's size, which leaves room for a long name", async () => {
  const seat = await new Seat().open("mode=duel&rival=6&seed=fit");
  while (seat.app.screen.kind !== "result") seat.player.wait(5000, 250);
  await seat.wait(2000);
  expect(seat.text).toMatch(/Round 1 {10,}Maelstrom/);
});

test("in a large window, the words stay near the boards", async () => {
  const seat = await (await new Seat({ width: 160, height: 60 }).open("mode=duel&rival=6&seed=fit")).wait(2000);
  expect(seat.find("Water in")[1] - seat.find("No charge")[1]).toBeLessThanOrEqual(5);
});

/** Two who have just begun a duel in a room, and a third who watches. */
function watchedDuel() {
  const twin = new Twin("watch");
  const [ann, bob, watcher] = ["Ann", "Bob", "Cy"].map((name) => {
    const network = twin.network({ player: name, trip: 20, jitter: 0 });
    const server = { address: "https://example.com", tab: () => name, newToken: () => name, network: () => network };
    const later = (call, milliseconds) => twin.at(twin.time + milliseconds, call);
    const seat = new Seat({ host: { server, clock: () => twin.time, later } });
    seat.app.open("#room=den");
    twin.every(50, () => seat.app.update());
    twin.pass(1500);
    return seat;
  });
  for (const { player } of [ann, bob]) player.pick("Ready");
  twin.pass(5000);
  return { twin, ann, bob, watcher };
}

test("someone who only watches is offered no piece to lay", async () => {
  const { ann, watcher } = watchedDuel();
  const offers = async (seat) => (await seat.show()).text.match(/Next|Lay|Menu/g);
  expect([await offers(ann), await offers(watcher)]).toEqual([["Next", "Lay", "Menu"], ["Menu"]]);
});

test("someone who only watches sees the winner's board beside the result", async () => {
  const { twin, ann, bob, watcher } = watchedDuel();
  ann.send("s a ");
  bob.send("w d d ");
  twin.pass(1000);
  ann.player.press("pause").pick("Give up");
  twin.pass(5000);
  const board = async (seat) => (await seat.show()).lines.slice(1, 22).map((line) => line.slice(0, 45));
  expect(await board(watcher)).toEqual(await board(bob));
  expect(await board(watcher)).not.toEqual(await board(ann));
});
