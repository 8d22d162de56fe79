import { expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { at } from "../formats/pictures/markup.ts";
import { qrOf } from "../formats/pictures/qr.ts";
import { campaignLevel, generate, readBoards, solve, toCode, writeBoard, writeSheets } from "../index.ts";
import { centreOf } from "../pipes/geometry.ts";
import { meshOf } from "../pipes/mesh.ts";
import { TILING_NAMES } from "../pipes/tilings.ts";

const svg = (board) => writeBoard(board, "svg");
const pagesOf = (boards) =>
  writeSheets(boards)
    .split("<section")
    .slice(1)
    .map((page) => page.split("<figure>").length - 1);

test.each(TILING_NAMES)("on %s, turning any one tile changes the picture", (grid) => {
  const board = generate("net", { seed: "a", size: "3x3", grid });
  const turned = [...board.tiles.entries()]
    .map(([square, mask]) => board.tiles.with(square, meshOf(board.grid).turn(square, mask, 1)))
    .filter((tiles) => tiles.join() !== board.tiles.join());
  const pictures = [board.tiles, ...turned].map((tiles) => svg({ ...board, tiles }));
  expect(new Set(pictures).size).toBe(turned.length + 1);
  expect(pictures[0]).not.toMatch(/NaN|undefined|Infinity/);
});

test("every kind of piece has a picture of its own", () => {
  const [level] = readBoards(">.");
  const kinds = ["pipe", "blocked", "drain", "fixed", "bonus", "reservoir", "pump", "one-way"];
  const drawn = (kind) => svg({ ...level, pieces: [level.pieces[0], { kind, mask: 10, outlet: 2 }] }).split("<g")[1];
  expect(new Set(kinds.map(drawn)).size).toBe(kinds.length);
});

test("walls show, and a solved puzzle sets no task", () => {
  const [open, walled] = readBoards("2x1:11\n2x1:1v1");
  expect(svg(walled)).not.toBe(svg(open));
  const net = generate("net", { seed: "a" });
  expect([net, solve(net).board].map((board) => svg(board).includes("Draw each grey shape"))).toEqual([true, false]);
});

test("names and notes stay text", () => {
  const level = { ...campaignLevel(1), name: '<script>"&\x1b\uffff', note: "</text><image/>" };
  for (const document of [svg(level), writeSheets([level, level])]) {
    expect(document).toContain("&lt;script&gt;&quot;&amp;<");
    expect(document).toContain("&lt;/text&gt;&lt;image/&gt;");
    expect(document).not.toMatch(/<script|<image/);
  }
});

test("a page holds as many boards as leave room for a pencil", () => {
  const [small, wide, big] = [["net"], ["tap"], ["net", "30x30"]].map(([mode, size]) =>
    generate(mode, { seed: "a", size }),
  );
  expect(pagesOf(Array(7).fill(small))).toEqual([6, 1]);
  expect(pagesOf([wide, wide, wide, small, big, big])).toEqual([2, 1, 1, 1, 1]);
  expect(writeSheets([small, wide])).toContain("<b>2. Tap 20x10</b>");
});

test.each(TILING_NAMES)("on %s, a puzzle leaves the middle of every cell's sides free for a pencil", (grid) => {
  const board = generate("net", { seed: "a", size: "4x4", grid });
  const mesh = meshOf(board.grid);
  const joins = [...board.tiles.keys()]
    .filter((square) => board.tiles[square])
    .flatMap((square) => mesh.slotOf(square).edges.map(({ middle }) => at(centreOf(mesh, square), middle)));
  const inked = (drawn) =>
    svg(drawn)
      .match(/ d="[^"]*/g)
      .join()
      .replace(/a[^M]*/g, "")
      .match(/-?\d+ -?\d+/g)
      .filter((point) => joins.includes(point)).length;
  expect([inked(board), inked(solve(board).board) > 0]).toEqual([0, true]);
});

test("puzzles have a line for a name, and a QR code each where there is an address", () => {
  const net = generate("net", { seed: "a" });
  const sheets = writeSheets(Array(6).fill(net), { address: "example.org/play/" });
  const { path } = qrOf(`https://example.org/play/#${toCode(net)}`);
  expect([sheets.split(`d="${path}"`).length - 1, sheets.split('class="name"').length - 1]).toEqual([6, 1]);
  expect(writeSheets([net])).not.toContain('class="qr"');
  expect(writeSheets([solve(net).board])).not.toContain('class="name"');
  expect(writeSheets([generate("net", { seed: "a", size: "101x3" })], { address: "example.org" })).not.toContain(
    'class="qr"',
  );
  expect(() => writeSheets([net], { address: "my site" })).toThrow("a web address");
});

test("a Route has a box to tick off for each piece of its tray, and its answer has none", () => {
  const route = generate("route", { seed: "a" });
  const boxesIn = (board) =>
    svg(board)
      .match(/stroke="#aaa"[^>]*/)?.[0]
      .match(/z/g).length;
  expect([boxesIn(route), boxesIn(solve(route).board)]).toEqual([route.tray.length, undefined]);
});

test("a finished game can be saved as a picture, and a paused one cannot", () => {
  const player = new Player().start("mode=net&seed=a&size=3x3").wait(1000);
  expect(player.press("pause").pick("Share").labels).not.toContain("A picture");
  player.pick("Back", "Resume").solve().wait(2000).pick("Share", "A picture");
  const { scenes, caption } = player.host.files.get("spillway-game");
  expect(scenes.map(({ water }) => water.count)).toEqual([9]);
  expect(caption).toEqual({ title: "Net 3x3, easy", lines: [`0:01, ${player.game.moves} moves`] });
});
