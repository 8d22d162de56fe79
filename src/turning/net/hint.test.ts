import { expect, test } from "vitest";
import { maskAt } from "../../formats/boards/glyph.ts";
import { neighbour } from "../../pipes/grid.ts";
import { Random } from "../../pipes/random.ts";
import { limbCount, sidesOf, turn } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { drawnNet, picture } from "../drawn.testing.ts";
import { isSolved } from "../water.ts";
import { generateNet } from "./generate.ts";
import { netHint } from "./hint.ts";
import { anyBoard } from "./plain.testing.ts";
import { solveNet } from "./solve.ts";

function hintFor(board, locks = [], solution = finish(solveNet(board)).board) {
  const locked = board.tiles.map((_, square) => locks.includes(square));
  return finish(netHint(board, locked, solution.tiles));
}

/** Such as "edge N, loop E". */
function objectionsOf({ objections }) {
  const letters = (sides) => sidesOf(sides).map((side) => "NESW"[Math.log2(side)]);
  return objections.map(({ rule, sides, clash }) => [rule, letters(sides).join(""), clash].join(" ").trim()).join(", ");
}

/** The hinted tile as it should lie, among stars for the tiles involved. */
function marked(board, { square, mask, involved }) {
  const glyph = picture({ grid: board.grid, tiles: [mask] });
  return picture(board, [...board.tiles.keys()], (at) => (involved.includes(at) ? "*" : at === square ? glyph : "."));
}

test.each([
  ["╵┬╴ ╶┴╴", "", "edge N, stubs S, edge W", "╶.. *.."],
  ["╶╷ └┘", "walls-east: 0,0", "wall E, edge N, edge W", "╷. .."],
  ["╶─╷.", "", "edge S, hole E, edge N", "..╴."],
  ["╵╴", "", "edge N, edge S, edge W", "╶."],
  [".╷. ╵┼╴ .╵.", "", "needed E", "... ╶*. ..."],
  ["╷┌╴┌╴ └┴┬┘╷ ╶┐├╵│ ╶┴┴─┘", "", "closed N, closed E, closed S", "...*. ...*. ...╴* ...*."],
  ["╶┐╷┌╴ ┌┘└┤╷ └┬┬┴┤ ╶└└╴╵", "", "loop E, edge S", "..... ..... .**.. .┘*.."],
  ["╶┐╷╶┐ ┌┤┌┐│ ╵├┬┴┤ ╶┘└╴╵", "", "loop S, needed E", "..... ..└*. ..**. ....."],
  ["│└┤┴╴ └─┤╵╷ ┐╶┴╴└ └─┬─╴ ╷╷├┬╴", "wrap: yes", "loop W, needed N", "..*├. ..... ..... ..... ..**."],
  ["╶┐┌─╴ ╴└┤┌╴ └┬┤├┐ ╶┘└┘╵", "", "edge W, stubs N, island E", "**... ╷*... ..... ....."],
  ["╴╵┌┤└ ─┬┤╵┌ ╷│├╴╵ └┤├│╴ ─┤╵╷┌", "wrap: yes", "island NS", "..... ..... ...*. ...─. ...*."],
  ["╶┐╷┐╷ ╷└┬┴┘ └┬┤┌┐ ╶┘├┤╵ ╶─┘└╴", "", "lookahead S island, edge N, closed W", ".*╶** ..*** ...** ...** ....."],
  ["╵┌╴╶┐ └┴┬─┤ ┌┐│╷│ ╵├┴┤│ ╶┴╴╵╵", "", "edge N, edge W, lookahead E loop", "╷**.. ***.. **... **... ....."],
  ["╴┐┬╴└ ╴╷├┬┬ ┐└┤╵├ ╵╷╵╷╵ ╴├─┴┬", "wrap: yes", "closed W, lookahead S leak", "*└... .**.. .*... .*... ***.."],
])("in %s %s the reasons are: %s", (rows, headers, objections, marks) => {
  const board = drawnNet(rows, headers);
  const hint = hintFor(board);
  expect([hint.why, objectionsOf(hint), marked(board, hint)]).toEqual(["reasoned", objections, marks]);
  expect(hint.involved).toHaveLength(marks.split("*").length - 1);
});

test("the cause of a side is traced back through unsettled elbows, and no other tiles", () => {
  const board = drawnNet("┘┘└╷╴┐╴ │┌┌╵├┘╶ ┐┴┴┬┤╵┬ ┐└╵─├┐╶ ┴─┬┤╵╷╴ ┴╶╷┬╷└─ ┘╷┴┐╶┬│", "wrap: yes");
  expect(hintFor(board)).toMatchObject({ square: 15, objections: [{ rule: "closed" }], involved: [14, 20] });
});

test("a look-ahead gives the tiles that it passed through, in order", () => {
  const board = drawnNet("╴└─┘╷└─ ╷╶┬─┴╵╷ ┤╶┤╵┤┬┴ ┌┌├│└├╴ ┐╵├┘└┘┌ ╵╷│╶┴┤┤ ╶┤╵┌┘│╵", "wrap: yes");
  expect(hintFor(board)).toMatchObject({
    square: 21,
    objections: [{ rule: "needed" }, { rule: "lookahead", clash: "leak" }],
    involved: [14, 22, 27, 23, 26, 24, 19, 33, 25, 17, 31, 12, 40, 18, 38, 11, 39],
  });
});

test("a solved board has no hint, even if it is not the solution given", () => {
  expect(hintFor(drawnNet("╶╴", "wrap: yes"), [0], drawnNet("╴╶"))).toBeUndefined();
});

test("a wrongly locked tile comes before anything else", () => {
  const hint = hintFor(drawnNet("╵┬╴ ╶┴╷"), [1, 5]);
  expect(hint).toEqual({ why: "locked", square: 5, mask: maskAt("╴", 0), objections: [], involved: [] });
});

test("a lock that fits another solution is not wrong, and the hints follow it", () => {
  const hint = hintFor(drawnNet("╴╵", "wrap: yes"), [0], drawnNet("╶╴"));
  expect(hint).toMatchObject({ why: "reasoned", square: 1, mask: maskAt("╶", 0) });
});

test("of two locks that fit different solutions, one is wrong", () => {
  expect(hintFor(drawnNet("╴╴", "wrap: yes"), [0, 1], drawnNet("╶╴"))).toMatchObject({ why: "locked", square: 0 });
});

test("the lock to blame is the one that no solution has", () => {
  const hint = hintFor(drawnNet("╴╵", "wrap: yes"), [0, 1], drawnNet("╶╴"));
  expect(hint).toMatchObject({ why: "locked", square: 1, mask: maskAt("╶", 0) });
});

test("where reasoning runs out, the hint says so and follows the solution given", () => {
  const hint = hintFor(drawnNet("╶╵", "wrap: yes"), [], drawnNet("╶╴"));
  expect(hint).toEqual({ why: "searched", square: 1, mask: maskAt("╴", 0), objections: [], involved: [] });
});

/** Follows hints to the end, checking that each one's objections leave just the way that it gives. */
function follow(board, solution) {
  const hints = [];
  for (let hint = hintFor(board, [], solution); hint; hint = hintFor(board, [], solution)) {
    const { why, square, mask, objections } = hint;
    expect(board.tiles[square]).not.toBe(mask);
    const ways = new Set([0, 1, 2, 3].map((quarters) => turn(mask, quarters)));
    const bars = (way) => objections.some(({ rule, sides }) => (way & sides) === (rule === "needed" ? 0 : sides));
    if (why === "reasoned") expect([...ways].filter((way) => !bars(way))).toEqual([mask]);
    // A stub can insist on a join only once it is settled, and by then the player must have it right.
    for (const { sides } of objections.filter(({ rule }) => rule === "needed")) {
      const next = neighbour(board.grid, square, sides);
      if (limbCount(board.tiles[next]) === 1) expect(board.tiles[next]).toBe(solution.tiles[next]);
    }
    board.tiles[square] = mask;
    hints.push(hint);
  }
  expect(isSolved(board)).toBe(true);
  return hints;
}

test("hints alone finish any board that has a solution", () => {
  const random = new Random(4);
  const whys = new Set();
  for (let count = 0; count < 150; count++) {
    const board = anyBoard(random);
    const solution = finish(solveNet(board)).board;
    for (const { why } of solution ? follow(board, solution) : []) whys.add(why);
  }
  expect(whys).toEqual(new Set(["reasoned", "searched"]));
});

test.each([
  ["easy", []],
  ["medium", ["island", "loop"]],
  ["hard", ["island", "lookahead", "loop"]],
])("hints finish %s boards with no guess, and no harder rules than %j", (difficulty, harder) => {
  const rules = new Set();
  for (const seed of "abcdefghij") {
    const order = { seed, size: { width: 7, height: 7 }, difficulty, wrap: seed > "f", walls: 0 };
    const { board } = finish(generateNet(order));
    const hints = follow(board, finish(solveNet(board)).board);
    expect(hints.filter(({ why }) => why !== "reasoned")).toEqual([]);
    for (const { rule } of hints.flatMap(({ objections }) => objections)) rules.add(rule);
  }
  expect(["island", "lookahead", "loop"].filter((rule) => rules.has(rule))).toEqual(harder);
});
