import { expect, test } from "vitest";
import { click } from "./emulator.testing.ts";
import { Seat } from "./face.testing.ts";

const net = () => new Seat().open("mode=net&seed=abc");
const turns = (seat) => seat.player.game.moves;

test("U undoes under Caps Lock, and redoes for someone who types small letters", async () => {
  expect(turns(await (await net()).type(" ", "U"))).toBe(0);
  expect(turns(await (await net()).type("w", "D", " ", "U"))).toBe(0);
  expect(turns(await (await net()).type(" ", "u", "U"))).toBe(1);
  expect(turns(await (await net()).type(" ", "U", "\x19"))).toBe(1);
});

test.each(["ц", "Ц", "ς"])("%s is where W is", async (letter) => {
  const seat = await net();
  const { square } = seat.app.scene.cursor;
  expect((await seat.type(letter)).app.scene.cursor.square).toBe(square - 7);
});

test("a layout and a remapped key show in Help and under the board", async () => {
  const seat = new Seat();
  seat.player.pick("Settings", "Controls", "Keyboard", "Keys", "Hint or coach");
  await seat.type("\\");
  await seat.open("mode=net&seed=abc");
  expect(seat.text).toContain("\\ Hint");
  expect((await seat.type("?")).text).toContain("Arrows, ZQSD");
});

test("a double click on Release leaves the pace alone, and one on a square lays one piece", async () => {
  const seat = await new Seat().open("mode=rush&seed=abc");
  const [left, top] = seat.find("Release");
  const twice = async (place) => {
    seat.send(click(place), 1000);
    seat.send(click(place), 50);
    await seat.show();
  };
  await twice([40, 6]);
  await twice([left, top]);
  expect(seat.player.replay.rounds[0].commands.map(({ command }) => command.type)).toEqual(["lay", "release"]);
});

test("Undo brings its tile back into view on a board that scrolls", async () => {
  const seat = await (await new Seat().open("mode=net&seed=a&size=40x40")).wait(3000);
  await seat.type(" ");
  await seat.type(..."a".repeat(20));
  expect(seat.text).not.toContain("◉");
  expect((await seat.type("u")).text).toContain("◉");
});

test("a long note takes rows from the board and covers none of it, and the board stays put when the note goes", async () => {
  const note = "Take the long way round. ".repeat(9);
  const seat = new Seat({ colours: "none" });
  await seat.open([`note: ${note}`, ">─........", ...Array(9).fill("..........")].join("\n"));
  const corner = seat.find("╝");
  expect(
    seat.lines
      .slice(corner[1] + 1)
      .join(" ")
      .match(/round\./g),
  ).toHaveLength(9);
  await seat.type("h");
  await seat.type("\r");
  expect(seat.text).not.toContain("round.");
  expect(seat.find("╝")).toEqual(corner);
});

test("full-width keys from an input method act as their plain ones", async () => {
  const seat = await new Seat().open("#mode=net&seed=abc");
  await seat.type("ｄ", "\u3000", "ｓ", "\u3000");
  expect(seat.player.game.moves).toBe(2);
  expect((await seat.type("ｕ")).player.game.moves).toBe(1);
  expect((await seat.type("Ｕ")).player.game.moves).toBe(2);
  expect((await seat.type("？")).text).toContain("How to play Net");
});
