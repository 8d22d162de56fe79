import { expect, test } from "vitest";
import { meshOf } from "../../pipes/mesh.ts";
import { click, mouse } from "../emulator.testing.ts";
import { Seat } from "../face.testing.ts";
import { readableTapSize } from "../host.ts";
import { Axis, HexView } from "./view.ts";

const HEXAGONS = "mode: net\ngrid: hexagonal\n23 56 4\n3 1246 5\n1 6 6";

async function seated(board, display = {}) {
  const seat = new Seat({ colours: "none", width: 44, height: 20, ...display });
  seat.app.profile.change({ motion: "reduced" });
  return seat.open(board);
}

const drawn = (seat) => seat.lines.map((line) => line.trimEnd()).filter((line) => line && !/\w{3}/.test(line));

test("hexagons show water, ends, locks and marks without colour", async () => {
  const seat = await (await seated(HEXAGONS)).type("e", "e", "e", "j", "e", "x", "w", "f");
  expect(drawn(seat)).toMatchInlineSnapshot(`
    [
      "                   ╲",
      "              ·─────·     ■",
      "               ╲         ╱",
      "                      ╲ ╱",
      "                 ○     ◉━━━━━●",
      "                  ╲   × +",
      "               ╱   ╲ ×   ╲",
      "              ○     ○     ○",
    ]
  `);
});

test("the smallest hexagons show which of two tiles has the pipe between them", async () => {
  expect(drawn(await (await seated(HEXAGONS, { ascii: true })).type("-"))).toMatchInlineSnapshot(`
    [
      "                   .",
      "                .---.   O",
      "                 \`   . /",
      "                  o   @===O",
      "                 , \\ ' .",
      "                o   o   o",
    ]
  `);
});

test.each([4, 5])(
  "on a wrapping board of %i rows, every pipe points at its neighbour, however it is shifted",
  (height) => {
    const grid = { width: 5, height, wrap: true, tiling: "hexagonal" };
    const mesh = meshOf(grid);
    for (const shift of [0, 1, 2, -3, 7]) {
      const view = new HexView(grid, new Axis(0, 6, 5, 0, 5, shift - 1), new Axis(0, 3, height, 0, height, shift), {
        y: 0,
        height: 99,
      });
      for (let square = 0; square < mesh.count; square++) {
        const [x, y] = view.middleOf(square);
        expect(view.squareUnder(x, y)).toBe(square);
        for (const { side } of mesh.slotOf(square).edges) {
          const [tipX, tipY] = view.tipOf(square, side);
          const far = tipY === y ? 2 : 3;
          const met = view.squareUnder(x + far * (tipX - x), y + far * (tipY - y));
          expect([undefined, mesh.beyond(square, side)]).toContain(met);
        }
      }
    }
  },
);

test("with the Mark tool a click marks the edge that it is near, and a drag the edges that it crosses", async () => {
  const seat = await (await seated(HEXAGONS)).type("k");
  const [x, y] = seat.find("◉");
  await seat.type(click([x + 2, y]));
  expect(seat.player.game.marks.joined[4]).toBe(2);
  await seat.type(mouse(0, [x, y]), mouse(32, [x - 3, y + 3]), mouse(0, [x - 3, y + 3], "m"));
  expect([seat.player.game.marks.joined[4], seat.player.game.moves]).toEqual([10, 0]);
});

test("a hexapipes file's comment shows under the board, and sends no escape code", async () => {
  const file = { width: 2, height: 2, tiles: [1, 1, 0, 0], comment: "Good luck\u001b[31m!" };
  const seat = await seated(JSON.stringify(file));
  expect(seat.text).toContain("Good luck");
  expect(seat.frames.join("")).not.toContain("\u001b[31m");
});

test("any other tiling says how to open it in the page", async () => {
  const seat = await new Seat().open("#mode=net&grid=cube&seed=a");
  expect(seat.text).toMatch(/on cubes \(cube\).*Press P and choose Share.*spillway web/s);
  expect((await seat.type("p")).text).toContain("Share");
});

test("a new Tap is no larger than can be read in the window", async () => {
  expect([readableTapSize(80, 24), readableTapSize(300, 90)]).toEqual([
    { width: 12, height: 6 },
    { width: 20, height: 10 },
  ]);
  const seat = new Seat();
  seat.app.host.tapSize = () => readableTapSize(80, 24);
  expect((await seat.open("#mode=tap")).text).toContain("Tap 12x6");
  expect((await seat.open("#mode=tap&seed=a")).text).toContain("Tap 20x10");
});
