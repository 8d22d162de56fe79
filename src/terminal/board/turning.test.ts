import { expect, test } from "vitest";
import { click, KEYS, mouse } from "../emulator.testing.ts";
import { Seat } from "../face.testing.ts";

const TAP = "mode: tap\ntap: 0\ndrain: 2\n│┌┐\n└┤─\n╶┘│";
const NET = "mode: net\n┌┐╴\n└┘│\n╶┴┘";

/** A small window, and water that lies still unless a test wants it to move. */
async function seated(board, { motion = "reduced", ...display } = {}) {
  const seat = new Seat({ colours: "none", width: 44, height: 20, ...display });
  seat.app.profile.change({ motion });
  return seat.open(board);
}

test("Tap is framed, and what is joined to the tap is heavy", async () => {
  const seat = await (await seated(TAP)).type("-", "-");
  expect(seat.board).toMatchInlineSnapshot(`
    [
      "╔═ ▼  tap ════════╗",
      "╭  ┃  ╮           ║",
      "║  ┃     ┏━━━━━┓  ║",
      "╰  ┃  ╯  ┃     ┃  ║",
      "║  ┃     ┃        ║",
      "║  ┗━━━━━┫  ╶─────╢",
      "║        ┃        ║",
      "║        ┃     │  ║",
      "║  ●━━━━━┛     │  ║",
      "║              │  ║",
      "╚══════ drain  ▼ ═╝",
    ]
  `);
});

test("Net marks its loop, its source, its stubs and its locks without colour", async () => {
  const seat = await (await seated(NET.replace("└┘│", "└└│"))).type("-", "-", "z", "s", "f", "d");
  expect(seat.board).toMatchInlineSnapshot(`
    [
      "╔═════════════════╗",
      "║                 ║",
      "║  !━━━━━!  ╶──○  ║",
      "║  ┃     ┃        ║",
      "║  ┃     ┃     │  ║",
      "║  !━━━━━!     │  ║",
      "║              │  ║",
      "║        ║  ╭  │  ╮",
      "║  ○───══╩══───┘  ║",
      "║           ╰     ╯",
      "╚═════════════════╝",
    ]
  `);
});

test("a wrapping board shows its walls, its seams and what lies beyond them", async () => {
  const seat = await seated("3x3w:9a5hc7ve124");
  expect(seat.lines.slice(2, 17).filter(Boolean)).toMatchInlineSnapshot(`
    [
      "         ·┄┄┄┄┄┄┄▲┄┄┄╻┄┄┄┄┄┄┄┄┄┄┄·",
      "         ┆           ┃           ┆",
      " ╶───────╴   ┌───╴   ┃   ╶───────╴   ┌───╴",
      "         ┆   │       ┃           ┆   │",
      "     ╷   ◄   ╵   ╭   ┃   ╮═══╤═══►   ╵",
      "     │   ┆           ┃   ║   │   ┆",
      " ╶───┤   ╶───┐   ╺━━━◉━━━×───┤   ╶───┐",
      "     │   ┆   │           ║   │   ┆   │",
      "     ╵   ┆   ╵   ╰   ╷   ╯   ╵   ┆   ╵",
      "         ┆           │           ┆",
      " ╶───╴   ┆   ○───╴   ○   ╶───○   ┆   ╶───╴",
      "         ┆                       ┆",
      "         ·┄┄┄┄┄┄┄▼┄┄┄╷┄┄┄┄┄┄┄┄┄┄┄·",
      "                     │",
    ]
  `);
});

test("in ASCII", async () => {
  const seat = await (await seated(TAP, { ascii: true })).type("-", "-");
  expect(seat.lines.slice(2, 17).filter(Boolean)).toMatchInlineSnapshot(`
    [
      " Time 0:00  Moves 0  Par 1",
      "            +- v  tap --------+",
      "            /  H  \\           |",
      "            |  H     #=====#  |",
      "            \\  H  /  H     H  |",
      "            |  H     H        |",
      "            |  #=====#   -----|",
      "            |        H        |",
      "            |        H     |  |",
      "            |  O=====#     |  |",
      "            |              |  |",
      "            +------ drain  v -+",
      "  Turn tiles until the water runs from the",
    ]
  `);
});

test("the pulse comes in by the inlet and leaves by every outlet, half a character at a time", async () => {
  const seat = await seated("mode: tap\ntap: 0\ndrain: 2\n│..\n├─┐\n│..", {
    colours: "true",
    motion: "full",
    width: 80,
  });
  await seat.resize(80, 18 + 6);
  const [x, y] = seat.find("├");
  const seen = [];
  for (let step = 0; step < 60; step++) {
    await seat.wait(10);
    const { glyph } = seat.cell(x, y);
    if (seen.at(-1) !== glyph) seen.push(glyph);
  }
  expect(seen.join("")).toBe("├┞┣┢├");
  expect(seat.frames.join("")).toMatch(/╾[\s\S]*╼/);
  expect(seat.frames.join("")).toMatch(/╿[\s\S]*╽/);
});

test("clicks turn either way, and the pointer takes the cursor with it", async () => {
  const seat = await seated(NET);
  const stub = seat.find("○");
  await seat.type(mouse(35, stub));
  expect(seat.cell(...stub).reversed).toBe(true);
  const tiles = [];
  for (const button of [0, 2, 2]) tiles.push((await seat.type(click(stub, button))).player.game.board.tiles[2]);
  expect(tiles).toEqual([1, 8, 4]);
});

test.each([
  ["the middle button", "", 1],
  ["Ctrl", "", 16],
  ["the Lock button", "l", 0],
])("a drag with %s locks many tiles, as one move", async (_, keys, button) => {
  const seat = await (await seated(NET)).type(keys);
  const [x, y] = seat.find("○");
  const path = Array.from({ length: 9 }, (_, down) => mouse(32 + button, [x, y + down]));
  await seat.type(mouse(button, [x, y]), ...path, mouse(button, [x, y + 8], "m"), mouse(35, [x - 8, y]));
  expect(seat.text).toContain("Locked 3");
  expect((await seat.type("u")).text).toContain("Locked 0");
});

test("a wrapping board shifts by keys and by its arrows, and clicks follow the tiles", async () => {
  const seat = await seated("mode=net&seed=a&wrap=yes", { width: 80, height: 24 });
  const [x, y] = seat.find("◉");
  expect((await seat.type("\x1b[1;2C")).find("◉")).toEqual([x + 4, y]);
  expect((await seat.type(click(seat.find("▼")))).find("◉")).toEqual([x + 4, y + 2]);
  await seat.type(mouse(35, seat.find("◉")));
  expect(seat.app.scene.cursor.square).toBe(seat.player.game.source);
});

test("a big board scrolls with the cursor, and with the wheel", async () => {
  const seat = await seated("mode=net&seed=a&size=60x60", { width: 80, height: 24 });
  await seat.wait(3000);
  const arrows = () => [..."▲►▼◄"].filter((arrow) => seat.text.includes(arrow)).join("");
  expect(arrows()).toBe("▲►▼◄");
  for (const key of [KEYS.left, KEYS.down]) {
    for (let step = 0; step < 31; step++) {
      await seat.type(key);
      expect(seat.cells.flat().filter(({ reversed }) => reversed).length).toBeGreaterThanOrEqual(3);
    }
  }
  expect(arrows()).toBe("▲►");
  await seat.type(mouse(64, [9, 9]));
  expect(arrows()).toBe("▲►▼");
});

test("a hint gives its whole reason and marks its tile", async () => {
  const seat = await seated("mode=net&seed=a", { width: 80, height: 24 });
  await seat.type("h");
  expect(seat.lines.slice(-2).join(" ").replace(/ +/g, " ")).toContain(seat.app.status.prompt);
  const y = seat.cells.findIndex((row) => row.filter(({ reversed }) => reversed).length >= 3);
  await seat.type(mouse(35, [seat.cells[y].findIndex(({ reversed }) => reversed), y]));
  expect(seat.app.scene.cursor.square).toBe(seat.app.scene.hint.square);
});

test.each([0, 1, 2, 3, 4, 9])("without colour, a locked pipe shows whether it is wet, %i sizes down", async (down) => {
  /** The row of cells across the bottom middle tile, once it is locked. */
  const lockedRow = async (rows) => {
    const seat = await (await seated(`mode: net\n${rows}`)).type(...Array(down).fill("-"), "s", "f", "w");
    return seat.board.find((line) => line.includes("╩"));
  };
  expect(await lockedRow("╷╵╷\n╵│╵\n╷┴╷")).toMatch(/━╩━/);
  expect(await lockedRow("╷╵╷\n╵─╵\n╷┴╷")).not.toMatch(/[━╸╺]/);
});

test.each([{ ascii: false }, { ascii: true }])("so does an upright one on the smallest squares: %o", async (look) => {
  const middleOfLocked = async (rows) => {
    const seat = await (await seated(`mode: net\n${rows}`, look)).type(..."---------", "s", "f", "w", "w");
    return seat.text.match(look.ascii ? /[~ ]L[~ ]/g : /[≈ ]║[≈ ](?=.*║)(?<=║.*║.)/g);
  };
  expect(await middleOfLocked("╷╵╷\n╵│╵\n╷│╷")).toEqual([look.ascii ? "~L~" : "≈║≈"]);
  expect(await middleOfLocked("╷╵╷\n╵─╵\n╷│╷")).toEqual([look.ascii ? " L " : " ║ "]);
});

test("a drag pans a board that is too big to show whole, and shifts one that wraps, as in the page", async () => {
  const dragged = async (link) => {
    const seat = await new Seat().open(link);
    const before = seat.text;
    await seat.type(mouse(0, [40, 10]), mouse(32, [28, 10]), mouse(0, [28, 10], "m"));
    expect(seat.player.game.done).toBeUndefined();
    return { seat, before };
  };
  const big = await dragged("#mode=net&size=40x40&seed=a");
  const column = (text) =>
    text
      .split("\n")
      .find((line) => line.includes("◉"))
      .indexOf("◉");
  expect(column(big.before) - column(big.seat.text)).toBe(12);
  expect((await dragged("#mode=net&size=5x5&wrap=yes&seed=a")).seat.app.scene.shift[0]).toBeLessThan(0);
});
