import { expect, test } from "vitest";
import { maskAt } from "../../formats/boards/glyph.ts";
import { Random } from "../../pipes/random.ts";
import { sidesOf } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { drawnNet } from "../drawn.testing.ts";
import { standingAt } from "../hint.ts";
import { isSolved } from "../water.ts";
import { generateNet } from "./generate.ts";
import { everyHint, netHint } from "./hint.ts";
import { anyBoard } from "./plain.testing.ts";
import { solveNet } from "./solve.ts";

// Whether each reason is true is checked in its own words, in messages/hints.test.ts.

function hintFor(board, locks = [], solution = finish(solveNet(board)).board, start = board) {
  const locked = board.tiles.map((_, square) => locks.includes(square));
  return finish(netHint({ start, board, locked }, solution.tiles));
}

/** Such as "3: edge N, loop NE (4 5)", with the other tiles involved in brackets. */
function outlineOf({ steps }) {
  const letters = (sides) => sidesOf(sides).map((side) => "NESW"[Math.log2(side)]);
  return steps.map(({ square, why, objections, involved }) => {
    const reasons = objections.map(
      ({ rule, sides, shown }) => `${shown ? "shown " : ""}${rule} ${letters(sides).join("")}`,
    );
    return `${square} ${why}: ${reasons.join(", ")} (${involved.join(" ")})`;
  });
}

test("a hint gives the fewest reasons that leave one way", () => {
  const boards = [
    drawnNet("╵┬╴ ╶┴╴"),
    drawnNet("╶╷ └┘", "walls-east: 0,0"),
    drawnNet(".╷. ╵┼╴ .╵."),
    drawnNet("╶┐╷┌╴ ┌┘└┤╷ └┬┬┴┤ ╶└└╴╵"),
    drawnNet("╴╵┌┤└ ─┬┤╵┌ ╷│├╴╵ └┤├│╴ ─┤╵╷┌", "wrap: yes"),
  ];
  expect(boards.map((board) => outlineOf(hintFor(board)))).toMatchInlineSnapshot(`
    [
      [
        "0 reasoned: edge N, stubs S, edge W (3)",
      ],
      [
        "0 reasoned: edge N, wall E, edge W ()",
      ],
      [
        "3 reasoned: needed E (4)",
      ],
      [
        "1 reasoned: edge N ()",
        "17 reasoned: edge S ()",
        "6 reasoned: shown needed N (1)",
        "11 reasoned: shown closed N (6)",
        "16 reasoned: edge S, loop NE (12 17 11)",
      ],
      [
        "18 reasoned: island NS (13 23)",
      ],
    ]
  `);
});

test("a look-ahead is a trial, step by step, and what it supposed does not outlast it", () => {
  const hint = hintFor(drawnNet("╵┌╴╶┐ └┴┬─┤ ┌┐│╷│ ╵├┴┤│ ╶┴╴╵╵"));
  expect(outlineOf(hint)).toMatchInlineSnapshot(`
    [
      "4 reasoned: edge E ()",
      "5 reasoned: edge W ()",
      "10 reasoned: edge W ()",
      "3 reasoned: shown needed E (4)",
      "8 reasoned: shown closed N (3)",
      "11 reasoned: shown needed W (10)",
      "12 reasoned: shown closed W (11)",
      "0 suppose:  ()",
      "1 forced: shown needed W (0)",
      "5 forced: shown closed N (0)",
      "2 forced: edge N, stubs E, shown closed W (3 1)",
      "7 forced: shown needed E, shown needed S, shown needed N (8 12 2)",
      "6 forced: shown closed E (7)",
      "11 stuck: shown needed W, shown needed N, loop NW (5 10 6)",
      "0 reasoned: edge N, edge W, tried E ()",
    ]
  `);
  const { steps } = hint;
  const [first, last] = ["suppose", "stuck"].map((why) => steps.findIndex((step) => step.why === why));
  expect(standingAt(steps, last)).toEqual(steps.slice(0, last));
  expect(standingAt(steps, last + 1)).toEqual(steps.slice(0, first));
  const twice = [...steps.slice(0, last + 1), ...steps.slice(first)];
  expect(standingAt(twice, last + 2)).toEqual([...steps.slice(0, first), steps[first]]);
});

test("a tile that the player has put right needs no step, but one that happens to be right gets one", () => {
  const board = drawnNet("┌┬┐ ╵─│ .╵╵");
  const stepsWith = (...how) => hintFor(board, ...how).steps.map(({ square }) => square);
  const turned = { tiles: board.tiles.map((mask, square) => (square === 4 ? mask : 0)) };
  expect([stepsWith(), stepsWith([0, 1, 2, 3, 5, 7, 8]), stepsWith([], undefined, turned)]).toMatchInlineSnapshot(`
    [
      [
        1,
        4,
      ],
      [
        4,
      ],
      [
        4,
      ],
    ]
  `);
});

test("a solved board has no hint, even if it is not the solution given", () => {
  expect(hintFor(drawnNet("╶╴", "wrap: yes"), [0], drawnNet("╴╶"))).toBeUndefined();
});

test("a wrongly locked tile comes before anything else", () => {
  const hint = hintFor(drawnNet("╵┬╴ ╶┴╷"), [1, 5]);
  expect(hint).toMatchObject({ square: 5, mask: maskAt("╴", 0), steps: [{ why: "locked" }] });
});

test("a lock that fits another solution is not wrong, and the hints follow it", () => {
  const hint = hintFor(drawnNet("╴╵", "wrap: yes"), [0], drawnNet("╶╴"));
  expect(hint).toMatchObject({ square: 1, mask: maskAt("╶", 0), steps: [{ why: "reasoned" }] });
});

test("of two locks that fit different solutions, one is wrong", () => {
  expect(hintFor(drawnNet("╴╴", "wrap: yes"), [0, 1], drawnNet("╶╴"))).toMatchObject({
    square: 0,
    steps: [{ why: "clashing" }],
  });
});

test("the lock to blame is the one that no solution has", () => {
  const hint = hintFor(drawnNet("╴╵", "wrap: yes"), [0, 1], drawnNet("╶╴"));
  expect(hint).toMatchObject({ square: 1, mask: maskAt("╶", 0), steps: [{ why: "locked" }] });
});

test("where reasoning runs out, the hint says so and follows the solution given", () => {
  const hint = hintFor(drawnNet("╶╵", "wrap: yes"), [], drawnNet("╶╴"));
  expect(hint).toMatchObject({ square: 1, mask: maskAt("╴", 0), steps: [{ why: "searched" }] });
});

/** Follows hints to the end, and returns all their steps. */
function follow(start, solution) {
  const board = { ...start, tiles: start.tiles.slice() };
  const steps = [];
  for (let hint = hintFor(board, [], solution); hint; hint = hintFor(board, [], solution, start)) {
    expect(board.tiles[hint.square]).not.toBe(hint.mask);
    board.tiles[hint.square] = hint.mask;
    steps.push(...hint.steps);
  }
  expect(isSolved(board)).toBe(true);
  return steps;
}

test("explaining a whole board never gives the same step twice", () => {
  for (const seed of "abc") {
    const { board } = finish(
      generateNet({ seed, size: { width: 7, height: 7 }, difficulty: "hard", wrap: true, walls: 0 }),
    );
    const findings = [];
    finish(everyHint(board, finish(solveNet(board)).board.tiles, ({ steps }) => findings.push(...steps.slice(0, -1))));
    const lasting = findings
      .filter(({ why }) => why === "reasoned")
      .map(({ square, open, shut }) => `${square} ${open} ${shut}`);
    expect(lasting.length).toBeGreaterThan(0);
    expect(lasting).toEqual([...new Set(lasting)]);
  }
});

test("hints alone finish any board that has a solution, one by one or all at once", () => {
  const random = new Random(4);
  const whys = new Set();
  for (let count = 0; count < 150; count++) {
    const board = anyBoard(random);
    const solution = finish(solveNet(board)).board;
    if (!solution) continue;
    for (const { why } of follow(board, solution)) whys.add(why);
    const tiles = board.tiles.slice();
    finish(everyHint(board, solution.tiles, ({ square, mask }) => tiles.fill(mask, square, square + 1)));
    expect(tiles).toEqual(solution.tiles);
  }
  expect([...whys]).toEqual(expect.arrayContaining(["reasoned", "searched"]));
});

test.each([
  ["easy", []],
  ["medium", ["island", "loop"]],
  ["hard", ["island", "loop", "tried"]],
])("hints finish %s boards with no guess, and no harder rules than %j", (difficulty, harder) => {
  const rules = new Set();
  for (const seed of "abcdefghij") {
    const order = { seed, size: { width: 7, height: 7 }, difficulty, wrap: seed > "f", walls: 0 };
    const { board } = finish(generateNet(order));
    const steps = follow(board, finish(solveNet(board)).board);
    expect(steps.filter(({ why }) => why === "searched")).toEqual([]);
    for (const { rule } of steps.flatMap(({ objections }) => objections)) rules.add(rule);
  }
  expect(["island", "loop", "tried"].filter((rule) => rules.has(rule))).toEqual(harder);
});
