import { expect, test } from "vitest";
import { click, KEYS, mouse } from "../emulator.testing.ts";
import { Seat } from "../face.testing.ts";

const LOOP = "mode: rush\ntarget: 9\nfuse: 10\npace: 1\n..┌┐......\n>─┼┘......\n..│...#...";

const SPECIALS = `mode: campaign
target: 3
tunnel-rows: 1
b: bonus ┐
r: reservoir ─
p: pump │
o: one-way ─ east
d: drain west
>─b.......
r.p.o..d..
.......#..`;

const seated = (board, display = {}) => new Seat({ colours: "none", width: 56, height: 24, ...display }).open(board);

test("a cross is wet on one axis only, and the leak is shown where it is", async () => {
  const seat = await (await seated(LOOP)).type(KEYS.enter);
  expect((await seat.wait(3400)).board).toMatchInlineSnapshot(`
    [
      "╔═══════════════════════════════════════╗",
      "║ ·   ·   ┌───┐   ·   ·   ·   ·   ·   · ║",
      "║         │   │                         ║",
      "║ ► ━━━━━━┿━━━┘   ·   ·   ·   ·   ·   · ║",
      "║         │                             ║",
      "║ ·   ·   │   ·   ·   ·  ▒▒▒  ·   ·   · ║",
      "╚═════════╧═════════════════════════════╝",
    ]
  `);
  expect((await seat.wait(5000)).board).toMatchInlineSnapshot(`
    [
      "╔═══════════════════════════════════════╗",
      "║ ·   ·   ┏━━━┓   ·   ·   ·   ·   ·   · ║",
      "║         ┃   ┃                         ║",
      "║ ► ━━━━━━╋━━━┛   ·   ·   ·   ·   ·   · ║",
      "║         ┃                             ║",
      "║ ·   ·   ┃   ·   ·   ·  ▒▒▒  ·   ·   · ║",
      "╚═════════×═════════════════════════════╝",
    ]
  `);
});

test("the water goes through a square in steps of half a character", async () => {
  const seat = await (await seated(LOOP)).type(KEYS.enter);
  const [x, y] = seat.find("►");
  await seat.wait(1000);
  const seen = new Set();
  for (let step = 0; step < 30; step++) seen.add((await seat.wait(33)).lines[y].slice(x + 3, x + 6));
  expect([...seen]).toEqual(["───", "╾──", "━──", "━╾─", "━━─", "━━╾", "━━━"]);
});

test("the fuse burns down a dot at a time", async () => {
  const seat = await seated(LOOP, { width: 80 });
  const dots = [];
  for (let step = 0; step < 50; step++) {
    const fuse = (await seat.wait(190)).text.match(/[⠀-⣿]/g) ?? [];
    dots.push(fuse.reduce((sum, cell) => sum + cell.charCodeAt(0).toString(2).replaceAll("0", "").length - 2, 0));
  }
  expect(dots).toEqual([...new Set(dots)].sort((a, b) => b - a));
});

test("each special piece has a sign of its own, in any look, and the legend names it", async () => {
  expect((await seated(SPECIALS)).board).toMatchInlineSnapshot(`
    [
      "╔═══════════════════════════════════════╗",
      "║ ► ─═══──★   ·   ·   ·   ·   ·   ·   · ║",
      "║         │                             ║",
      "↔(≈)╴ ·  »P«  · ╶─→─╴ ·   · ╶[◎]  ·   · ↔",
      "║         ╵                             ║",
      "║ ·   ·   ·   ·   ·   ·   ·  ▒▒▒  ·   · ║",
      "╚═══════════════════════════════════════╝",
    ]
  `);
  for (const display of [{}, { colours: "true" }, { ascii: true }]) {
    const { text } = await seated(SPECIALS, { width: 80, ...display });
    const signs = display.ascii ? ["F", "*", "(~)", ">P<", "[D]"] : ["═════", "★", "(≈)", "»P«", "→", "[◎]"];
    for (const sign of signs) expect(text.split(sign).length, sign).toBeGreaterThan(2);
    for (const name of ["fixed", "bonus", "reservoir", "pump", "one-way", "drain"]) expect(text).toContain(name);
  }
});

test("the queue shows five pieces in order, and the first is the ghost under the pointer", async () => {
  const seat = await seated("mode=rush&seed=a", { width: 80 });
  const [left, top] = seat.find("Next");
  const shapes = () => [0, 1, 2, 3, 4].map((place) => seat.cell(left + 2, top + 2 + 4 * place).glyph);
  const glyphs = () => seat.player.game.queues[0].map((mask) => " ╵╶└╷│┌├╴┘─┴┐┤┬┼"[mask]);
  expect(shapes()).toEqual(glyphs());
  const [next] = glyphs();
  const square = seat.find("·");
  await seat.type(mouse(35, square));
  expect(seat.cell(...square).glyph).toBe("┄┆╰╭╮╯┼"["─│└┌┐┘┼".indexOf(next)]);
  await seat.type(click(square));
  expect(seat.cell(...square).glyph).toBe(next);
  expect(shapes()).toEqual(glyphs());
});

test("How it works shows the bits and steps the water", async () => {
  const seat = await (await seated(LOOP, { width: 80 })).type("i", "y", "h");
  expect(seat.text).toContain("mask & entry = 1010 & 1000 (west) = 1000");
  await seat.type(click(seat.find("Next step")));
  expect(seat.text).toContain("mask & entry = 1111 & 1000 (west) = 1000");
});

test("the coach draws its route", async () => {
  const seat = await seated("mode=rush&seed=a", { width: 80 });
  const dotted = () => seat.lines.slice(1, 22).join("").replace(/[^┄┆]/g, "").length;
  const before = dotted();
  await seat.type("h");
  expect(dotted()).toBeGreaterThan(before + 20);
});

test("a cleared level says so at its target and ends in a fountain, with no cross and no leak", async () => {
  const seat = await new Seat().open("mode: rush\ntarget: 2\nfuse: 1\npace: 1\n......\n......\n>───..\n......\n");
  expect((await seat.wait(4200)).text).toContain("Target reached!");
  const { text } = await seat.wait(1200);
  expect(text).toContain("(≈)");
  expect(text).not.toMatch(/Leak/);
  expect(seat.board.join("")).not.toContain("×");
});
