import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { CAMPAIGN_LENGTH } from "../catalog/chapters.ts";
import { click, KEYS, mouse, paste } from "./emulator.testing.ts";
import { Seat } from "./face.testing.ts";

const DEFAULTS = ["mode=rush&seed=a", "mode=tap&seed=a", "mode=net&seed=a", "mode=net&seed=a&wrap=yes"];
const LEVELS = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => `mode=campaign&level=${index + 1}`);
const ONE_TURN = "mode: tap\ntap: 0\ndrain: 0\n─..\n│..\n│..";

/** The cells that each square takes, found by pointing along the middle row and the middle column. */
function squaresOn(seat) {
  const { cols, rows } = seat.terminal;
  const under = (cell) => {
    seat.send(mouse(35, cell));
    return seat.app.scene.cursor?.by === "pointer" ? [seat.app.scene.cursor.square] : [];
  };
  const across = Array.from({ length: cols }, (_, x) => under([x, rows >> 1])).flat();
  const down = Array.from({ length: rows }, (_, y) => under([cols >> 1, y])).flat();
  const [width, height] = [across, down].map((squares) => new Set(squares).size);
  return { width, height, wide: Math.round(across.length / width), tall: Math.round(down.length / height) };
}

test.each([{}, { ascii: true }])("every default board and Campaign level fits 80x24 (%o)", async (display) => {
  for (const game of [...DEFAULTS, ...LEVELS]) {
    const seat = await new Seat(display).open(game);
    const { width, height } = seat.app.session.match.start.board.grid;
    expect(squaresOn(seat), game).toMatchObject({ width, height });
    expect(seat.lines.join(" ").replace(/ +/g, " "), game).toContain(seat.app.status.prompt);
  }
});

test("squares grow with the window and stay roughly square", async () => {
  const seat = await new Seat().open(DEFAULTS[0]);
  const heights = [];
  for (const [width, height] of [
    [44, 20],
    [80, 24],
    [120, 36],
    [200, 60],
  ]) {
    const { wide, tall } = squaresOn(await seat.resize(width, height));
    expect(Math.abs(Math.log(wide / (2 * tall)))).toBeLessThan(0.3);
    heights.push(tall);
  }
  expect(heights).toEqual([2, 3, 4, 8]);
});

test("a window too small pauses, and says what it needs", async () => {
  const seat = await new Seat().open(DEFAULTS[0]);
  seat.player.click(0);
  await seat.wait(500);
  await seat.resize(30, 10);
  const { tick } = seat.player.game;
  expect(seat.lines.join(" ").replace(/ +/g, " ")).toContain("needs 44x20, and this window is 30x10");
  await (await seat.type(KEYS.enter)).wait(5000);
  expect((await seat.resize(80, 24)).text).toContain("Paused");
  expect(seat.player.game.tick).toBe(tick);
});

test.each(DEFAULTS)("the frames of %s are small, and add up to the whole picture", async (game) => {
  const seat = await (await new Seat().open(game)).type(...(game.includes("rush") ? ["\r"] : "h".repeat(20)));
  seat.frames = [];
  await seat.wait(1400);
  const sizes = seat.frames.map((frame) => Buffer.byteLength(frame));
  expect(Math.max(...sizes)).toBeGreaterThan(0);
  expect(Math.max(...sizes)).toBeLessThan(1000);
  expect(seat.frames.join("")).not.toContain("[2J");
  const { cells } = seat;
  expect((await seat.resize(80, 24)).cells).toEqual(cells);
});

test("nothing is written, or even asked for, while nothing moves", async () => {
  const seat = await new Seat().show();
  const expectSilence = async () => {
    expect(seat.face.idleFor).toBe(Number.POSITIVE_INFINITY);
    expect((await seat.wait(5000)).frames.at(-1)).toBe("");
  };
  await expectSilence();
  await (await seat.open(DEFAULTS[1])).type("p");
  await expectSilence();
  await (await (await seat.open(ONE_TURN)).type(" ")).wait(3000);
  expect(seat.text).toContain("Solved in par");
  // Its time counts up for a second.
  await seat.wait(1100);
  await expectSilence();
});

test("with reduced motion, a puzzle writes only its clock", async () => {
  const seat = new Seat();
  seat.app.profile.change({ motion: "reduced" });
  (await seat.open(DEFAULTS[2])).frames = [];
  expect((await seat.wait(3100)).frames.filter(Boolean)).toHaveLength(3);
});

test("menus follow the mouse, and a setting's arrows step it", async () => {
  const seat = await new Seat().show();
  await seat.type(mouse(35, seat.find("Settings")));
  expect(seat.text).toContain("› Settings");
  await seat.type(click(seat.find("Settings")));
  await seat.type(click(seat.find("◄")));
  expect(seat.app.settings.speed).toBe(75);
});

test("the map shows stars, and opens a level that is clicked unless it is locked", async () => {
  const seat = await new Seat().open(LEVELS[0]);
  seat.player.layWell(500).letRun().pick("Map");
  await seat.show();
  expect(seat.text).toMatch(/1 ★[★☆]{2} ━+› 2 ☆☆☆ .* 4 ☆☆☆ ─+ {2}5 ···/);
  expect((await seat.type(click(seat.find("5 ···")))).text).toContain("of 108 stars");
  expect((await seat.type(click(seat.find("2 ☆☆☆")))).text).toMatch(/^ *2\. \w.*Fuse/ms);
});

test("a long menu scrolls to keep the chosen item in view", async () => {
  const seat = await new Seat({ width: 44, height: 20 }).show();
  const items = Array.from({ length: 50 }, (_, index) => ({ label: `Game ${index}.`, choose() {} }));
  seat.app.navigation.push(() => ({ kind: "page", title: "Recent", items }));
  for (let index = 1; index <= 50; index++)
    expect((await seat.type(KEYS.down)).text).toContain(`› Game ${index % 50}.`);
});

test("a replay seeks by a click or a drag on its bar", async () => {
  const seat = await new Seat().open(DEFAULTS[0]);
  seat.player.layWell(500).letRun().pick("Watch");
  await seat.type(" ");
  const [x, y] = seat.find("●");
  await seat.type(mouse(0, [x + 10, y]));
  expect(seat.find("●")).toEqual([x + 10, y]);
  await seat.type(mouse(32, [79, y + 3]));
  expect(seat.app.status.meter.fraction).toBe(1);
});

test("a shared code can be selected from the screen and pasted into another terminal", async () => {
  const seat = await new Seat().open(DEFAULTS[1]);
  seat.player.press("pause").pick("Share", "This board");
  await seat.show();
  expect(seat.face.wantsMouse).toBe(false);
  const selected = seat.text.slice(seat.text.indexOf("sw3"), seat.text.indexOf("If your"));
  const friend = await new Seat().type(paste(selected));
  expect(friend.player.game.board).toEqual(seat.player.game.board);
});

test("a paste is never keys, and a stray one does not interrupt a game", async () => {
  const seat = await (await new Seat().open(DEFAULTS[1])).type(paste("q  r\nyes"));
  expect(seat.text).toContain("What you pasted is not a board");
  expect([seat.player.host.quits, seat.player.game.moves, seat.player.menu]).toEqual([0, 0, undefined]);
});

test("a file opens by its path, typed or dropped in any terminal's way", async () => {
  const folder = mkdtempSync(join(tmpdir(), "spillway-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "my quiz.txt");
  writeFileSync(path, ONE_TURN);
  const dropped = [`'${path}' `, path.replaceAll(" ", "\\ "), pathToFileURL(path).href].map(paste);
  for (const input of [`${path}x\x7f\r`, ...dropped]) {
    const seat = new Seat();
    seat.player.pick("Games", "Open or import");
    expect((await seat.type(input)).text).toContain("Tap 3x3");
  }
  expect((await new Seat().type(paste("./lost.txt"))).text).toContain("There is no file called ./lost.txt.");
});

test("words from a file stay words, and wide ones keep the rest in place", async () => {
  const level = (name) => `mode: campaign\nname: ${name}\nnote: ${name}\ntarget: 2\n>...`;
  const seats = [new Seat(), new Seat()];
  // The same seed deals both the same pieces.
  for (const { player } of seats) player.host.unique = () => "same";
  const [plain, wide] = [await seats[0].open(level("abcdef")), await seats[1].open(level("水道管"))];
  const from = (seat) => seat.cells.map((row) => row.slice(44));
  expect(wide.text).toContain("水道管");
  expect(from(wide)).toEqual(from(plain));

  const seat = await new Seat().open(level("a\x1b]0;title\x07\x9b2J"));
  seat.app.notify("b\x1b]0;title\x07\x9b2J");
  await seat.show();
  expect(seat.text).toContain("b]0;title2J");
  for (const code of ["\x1b]", "\x07", "\x9b"]) expect(seat.frames.join("")).not.toContain(code);
});

test("what is typed into Open outlasts an error, and a paste adds to it", async () => {
  const seat = new Seat();
  seat.player.pick("Games", "Open or import");
  await seat.type(">", paste("─"), "x\r");
  expect(seat.text).toContain("That will not open");
  seat.player.pick("Back");
  expect((await seat.show()).text).toContain("› >─x");
  expect((await seat.type("\x7f\r")).player.game.pieces).toHaveLength(2);
});

test("a long title loses whole clauses, and a note too long for the footer ends in an ellipsis", async () => {
  const name = "name: Lock, a very long way down the river";
  const seat = await new Seat().open(`mode: rush\n${name}\nnote: ${"mind the gap ".repeat(18)}\n>....\n.....`);
  expect(seat.text).toMatch(/^ *Lock {2}/m);
  await seat.resize(44, 24);
  expect(seat.lines.findLast((line) => line.includes("mind the gap"))).toMatch(/… *$/);
});
