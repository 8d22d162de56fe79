import { describe, expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { gridOn, meshOf } from "../pipes/mesh.ts";
import { Random } from "../pipes/random.ts";
import { TILING_NAMES } from "../pipes/tilings.ts";
import { finish } from "../pipes/work.ts";
import { drawnNet } from "../turning/drawn.testing.ts";
import { bareHint } from "../turning/hint.ts";
import { fillOutline } from "../turning/net/generate.ts";
import { everyHint, netHint } from "../turning/net/hint.ts";
import { outlinePlaces } from "../turning/net/outline.ts";
import { allSolutions, anyBoard, scramble } from "../turning/net/plain.testing.ts";
import { solveNet } from "../turning/net/solve.ts";
import { isSolved } from "../turning/water.ts";
import { HintReader } from "./hint-reader.testing.ts";
import { stepSentence } from "./hints.ts";

/** Reads every step of a hint, and checks that it ends in the turn that it gives. */
function readAll(reader, board, hint) {
  const texts = hint.steps.map((_, at) => stepSentence(board, hint, at, reader.viewTurn));
  try {
    const masks = hint.steps.map(({ square, involved, objections }, at) => {
      const groups = objections.map(({ group = [] }) => group.filter((tile) => involved.includes(tile)));
      return reader.read(texts[at], square, groups);
    });
    if (masks.at(-1) !== hint.mask || hint.steps.at(-1).square !== hint.square) throw new Error("It ends elsewhere.");
  } catch (error) {
    throw new Error(`${error.message}\n${JSON.stringify(board.grid)} ${board.tiles}\n${texts.join("\n")}`);
  }
}

/** Plays by hints, with some locks and stray turns in between, and returns the kinds of claim that were made. */
function playByHints(start, solution, random) {
  const [board, locked] = [{ ...start, tiles: start.tiles.slice() }, new Uint8Array(solution.length)];
  const seen = [];
  while (!isSolved(board)) {
    const hint = finish(netHint({ start, board, locked }, solution));
    const isHandled = (square) => locked[square] > 0 || board.tiles[square] !== start.tiles[square];
    const reader = new HintReader(board, solution, random.below(2), isHandled);
    readAll(reader, board, hint);
    seen.push(...reader.seen);
    board.tiles[hint.square] = hint.mask;
    locked[hint.square] = random.below(2);
    const stray = random.below(4 * solution.length);
    if (locked[stray] === 0) board.tiles[stray] = meshOf(board.grid).turn(stray, board.tiles[stray], 1);
  }
  return seen;
}

const SEEDS = Number(process.env.HINT_SEEDS ?? 1);

describe.each(TILING_NAMES)("every sentence of every hint is true of the board in view: %s", (tiling) => {
  const solved = (seed, difficulty, wrap, walls, outline) => {
    const side = { square: 6, hexagonal: 6, octagonal: 5, etrat: 5 }[tiling] ?? 7;
    const grid = gridOn(tiling, { width: side, height: side }, wrap);
    return finish(fillOutline(grid, outlinePlaces(meshOf(grid), outline), { seed, difficulty, walls })).board;
  };

  test("in play", () => {
    const random = new Random(1);
    const seen = Array.from({ length: SEEDS }, (_, seed) =>
      [
        solved(`${seed}`, "easy", false, 0.1, "ring"),
        solved(`${seed}`, "medium", false, 0),
        solved(`${seed}`, "hard", true, 0),
      ].flatMap((board) => playByHints(scramble(board, random), board.tiles, random)),
    );
    expect(seen.flat()).toEqual(expect.arrayContaining(["meets in view", "closed in view", "meets as shown"]));
    expect(seen.flat().join()).toMatch(/loop|island/);
  });

  test("from first to last, as solve explains it", () => {
    const { tiles: solution, ...rest } = solved("explained", "hard", true, 0);
    const start = scramble({ ...rest, tiles: solution }, new Random(2));
    const board = { ...start, tiles: start.tiles.slice() };
    const reader = new HintReader(board, solution, 0);
    finish(
      everyHint(start, solution, (hint) => {
        readAll(reader, board, hint);
        board.tiles[hint.square] = hint.mask;
      }),
    );
    expect([board.tiles, reader.seen.has("has been tried, and fails")]).toEqual([solution, true]);
  });
});

test("they are true on odd boards too: with loops, crosses, and tiles that are their own neighbours", () => {
  const random = new Random(3);
  let played = 0;
  for (let count = 0; count < 300 * SEEDS; count++) {
    const board = anyBoard(random, 3, random.pick(["square", "hexagonal", "triangular"]));
    if (!finish(solveNet(board)).difficulty) continue;
    played += playByHints(board, allSolutions(board)[0], random).length;
  }
  expect(played).toBeGreaterThan(300);
});

function said(board, viewTurn = 0) {
  const hint = finish(netHint({ start: board, board, locked: [] }, finish(solveNet(board)).board.tiles));
  return hint.steps.map((_, at) => stepSentence(board, hint, at, viewTurn));
}

test("a hint that rests on an earlier deduction gives that first", () => {
  expect(said(drawnNet("╶┐╷┌╴ ┌┘└┤╷ └┬┬┴┤ ╶└└╴╵"))).toMatchInlineSnapshot(`
    [
      "Pointing up would run off the board. So it must point down.",
      "Pointing down would run off the board. So it must point up.",
      "The tile above must point at it, as shown. So it cannot point down.",
      "The tile above cannot point at it, as shown. So it is correct as it lies.",
      "Pointing down would run off the board. Pointing up and right would close a loop through the marked tiles. Turn it once anticlockwise.",
    ]
  `);
});

test("directions are as a turned view shows them", () => {
  const board = readBoard("grid: hexagonal\n1 1");
  expect([...said(board), ...said(board, 1)]).toMatchInlineSnapshot(`
    [
      "Pointing up-right, down-right, down-left, left or up-left would run off the board. Turn it once clockwise.",
      "Pointing up, up-right, down-right, down-left or up-left would run off the board. Turn it once clockwise.",
    ]
  `);
});

test.each([
  ["locked", 4, "The marked tile is locked the wrong way. Unlock it and turn it twice."],
  [
    "clashing",
    2,
    "No solution has the marked tile this way along with your other locks. Unlock it and turn it once clockwise.",
  ],
  ["searched", 8, "Reasoning runs out here. In a solution, the marked tile is turned once anticlockwise."],
  ["searched", 1, "Reasoning runs out here. In a solution, the marked tile lies as it does."],
  ["route", 2, "Turn the marked tile once clockwise: it is on a cheapest route."],
])("a %s hint says what to do", (why, mask, sentence) => {
  expect(stepSentence(drawnNet("╵"), bareHint(why, 0, mask, 15), 0)).toBe(sentence);
});
