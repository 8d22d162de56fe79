import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readBoard } from "../../src/formats/boards/boards.ts";
import { coordinates } from "../../src/pipes/grid.ts";
import { click, KEYS, paste } from "../../src/terminal/emulator.testing.ts";
import { fileOf, spillway } from "../cli/spillway.ts";
import { keysTo, squaresFor, turnsFor } from "./player.ts";
import { SPILLWAY } from "./pty.ts";
import { started } from "./started.ts";

const generated = (mode) => readBoard(spillway(["generate", mode, "--seed", "pty"]).stdout);

test("Tap is won in par by keys, and its replay verifies and plays", async () => {
  const board = generated("tap");
  const pty = started([...SPILLWAY, "play", "tap", "--seed", "pty"]);
  await pty.until(/Par \d/);
  for (const { square, quarters } of turnsFor(board)) {
    pty.type(keysTo(board.grid, square) + (quarters < 0 ? "z" : " ".repeat(quarters)));
  }
  await pty.until("Solved in par");
  pty.type(click(pty.find("Save")));
  await pty.until("Saved");
  const replay = join(pty.folder, "spillway-replay.json");
  expect(JSON.parse(spillway(["replay", replay, "--verify", "--json"]).stdout).outcome).toBe("won");

  const viewer = started([...SPILLWAY, "replay", replay]);
  await viewer.until("Watch again");
  expect(viewer.text).toContain("Tap 20x10");
});

test("Net is won in par by mouse, in ASCII with no colour", async () => {
  const board = generated("net");
  const pty = started([...SPILLWAY, "play", "net", "--seed", "pty", "--ascii"], { env: { NO_COLOR: "1" } });
  await pty.until(/Par \d/);
  for (const { square, quarters } of turnsFor(board)) {
    const [x, y] = coordinates(board.grid, square);
    pty.type(click([21 + 6 * x, 2 + 3 * y], quarters < 0 ? 2 : 0).repeat(Math.abs(quarters)));
  }
  await pty.until("Solved in par");
  expect(pty.output).toMatch(/^\p{ASCII}+$/u);
});

test("a Rush level is won, and leads to the next", async () => {
  const squares = squaresFor("pty", 1, 10);
  const pty = started([...SPILLWAY, "play", "rush", "--seed", "pty"]);
  await pty.until("Fuse");
  for (const square of squares) pty.type(`${keysTo({ width: 10, height: 7 }, square)} `);
  // A step between them keeps two Enters from being one double press.
  pty.type(KEYS.enter + KEYS.up + KEYS.enter);
  await pty.until("Level 1 cleared");
  // A result ignores a press that comes too soon to be meant.
  const pressing = setInterval(() => pty.type(KEYS.enter), 500);
  await pty.until(/Level 2 +Score [1-9]/).finally(() => clearInterval(pressing));
});

test("bare spillway opens the first steps, a lone Esc skips to the menu, and a game starts from there", async () => {
  const pty = started(SPILLWAY);
  await pty.until("First steps");
  pty.type(KEYS.escape);
  await pty.until(/› ?Play/);
  pty.type(KEYS.enter);
  await pty.until("Fuse");
  pty.type(KEYS.escape);
  await pty.until("Settings");
  pty.type(paste("3x3:9a5c7e124"));
  await pty.until("Net 3x3");
});

test("a resize redraws at once, and a window too small pauses", async () => {
  const pty = started([...SPILLWAY, "play", "rush"]);
  await pty.until("Fuse");
  pty.type(" ");
  await pty.until(/Fuse (?!40)/);
  pty.resize(60, 12);
  await pty.until("needs 44x20");
  pty.resize(120, 40);
  await pty.until("Paused");
  expect(pty.find("Paused")[0]).toBe(57);
});

test("a board may come from a file, an ID, a link or a pipe, and the keys still work", async () => {
  const text = spillway(["generate", "net", "--size", "5x4"]).stdout;
  const piped = ["sh", "-c", 'cat "$2" | "$0" "$1" play $3', ...SPILLWAY, fileOf(text)];
  const named = [
    fileOf(text),
    spillway(["generate", "net", "--size", "5x4", "--to", "id"]).stdout.trim(),
    "#mode=net&size=5x4",
  ];
  for (const command of [...named.map((game) => [...SPILLWAY, "play", game]), piped, [...piped, "-"]]) {
    const pty = started(command);
    await pty.until("Net 5x4");
    pty.type("q");
    expect(await pty.exited).toBe(0);
  }
});

test("without a terminal, play says so and bare spillway prints help", () => {
  expect(spillway(["play", "rush"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("terminal"),
  });
  expect(spillway([])).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage: spillway"), stderr: "" });
});

test.each(["true | $0 $1 play", "$0 $1 play rush </dev/null", "$0 $1 play rush | cat", "TERM=dumb $0 $1 play"])(
  "half a terminal is no terminal: %s",
  async (line) => {
    const pty = started(["sh", "-c", line.replace(/\$\d/g, '"$&"'), ...SPILLWAY]);
    await pty.exited;
    expect(pty.output).toMatch(/^error: This needs a terminal[ -~]+\r\n$/);
  },
);

test.each([
  [["rsuh"], "neither a mode"],
  [["lost.txt"], "no such file"],
  [["rush", "--wrap"], "is for net"],
  [["net", "--size", "101x5"], "100x100"],
  [["--size", "5x5"], "goes with a mode"],
  [["3x3:zz"], "hex digit"],
])("play %j is refused before the screen is touched", async (args, reason) => {
  const pty = started([...SPILLWAY, "play", ...args], { width: 200 });
  expect(await pty.exited).toBe(2);
  expect(pty.output).toContain(reason);
  expect(pty.output).not.toContain("\x1b");
});

test("a watched file is loaded again on each save, errors and all", async () => {
  const file = fileOf("name: First\n>...\n");
  const pty = started([...SPILLWAY, "play", file, "--watch"]);
  await pty.until("First");
  writeFileSync(file, "name: Second\n>.?.\n");
  await pty.until("Line 2, column 3");
  // As many editors save: a new file takes the old one's place.
  renameSync(fileOf("name: Third\n>....\n"), file);
  await pty.until("Third");
  expect(pty.text).not.toContain("Line 2");
});
