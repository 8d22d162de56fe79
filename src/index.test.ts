import { describe, expect, test } from "vitest";
import * as library from "./index.ts";

const { FormatError, generate, readBoards, runBot, solve, startGame, trace, verifyReplay, writeBoard } = library;
const board = (text) => readBoards(text)[0];

test("the library exports what it promises and no more", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "FormatError PlayerError TICKS_PER_SECOND bonusBoard botPlayer campaignLevel dailyBoard dailySeed duelBoard explain " +
      "fromCode generate hint openReplay rate readBoards runBot runRush solve startGame startRun tileAt toCode trace " +
      "verifyReplay writeBoard writeSheets",
  );
});

test("a file may be given as its bytes", () => {
  expect(readBoards(Buffer.from("\ufeff>─┐", "utf16le"))).toEqual(readBoards(">─┐"));
});

test("a puzzle with no solution is an answer", () => {
  expect(solve(board("2x1:15"))).toEqual({ solutions: 0, board: null });
  expect(solve(board("tap: 0\ndrain: 0\n╵"))).toEqual({ par: null, board: null });
});

test("a Tap board is won in par by turning each tile to its solution", () => {
  const tap = generate("tap", { seed: "a", size: "6x5" });
  const { par, board: solved } = solve(tap);
  const game = startGame(tap);
  for (const [square, mask] of solved.tiles.entries()) {
    while (game.board.tiles[square] !== mask && game.outcome !== "won") game.apply({ type: "turn", square });
  }
  expect(game).toMatchObject({ outcome: "won", score: par, queue: [], distance: 0 });
});

describe("a laying game", () => {
  const level = board("target: 1\nfuse: 1\npace: 1\n>─.\n...");

  test("lays its queue, tells what happens and replays", () => {
    const game = startGame(level, { seed: "a" });
    const [first, ...rest] = game.queue;
    expect(game.apply({ type: "lay", square: 4 })).toEqual([{ type: "laid", square: 4 }]);
    expect(game.board.pieces[4]).toEqual({ kind: "pipe", mask: first });
    expect(game.queue.slice(0, 4)).toEqual(rest);
    expect(game.advance(360).slice(-3)).toEqual([
      { type: "filled", square: 1 },
      { type: "cleared" },
      { type: "leaked" },
    ]);
    expect(game).toMatchObject({ outcome: "won", score: 50, distance: 1, tick: 360 });
    expect(verifyReplay(game.replay())).toEqual({ outcome: "won", score: 50, matches: true });
    expect(verifyReplay(game.replay().replace('"score":50', '"score":51'))).toMatchObject({
      score: 50,
      matches: false,
    });
  });

  test("is dealt by its seed", () => {
    const queues = ["a", "a", "b"].map((seed) => startGame(level, { seed }).queue.join());
    expect(new Set(queues).size).toBe(2);
  });

  test("keeps no hold on a command, which a caller may use again", () => {
    const game = startGame(level);
    const command = { type: "lay", square: 3 };
    game.apply(command);
    command.square = 5;
    game.apply({ type: "release", square: 1 });
    expect(JSON.parse(game.replay()).rounds[0].commands).toBe("0L3 0R");
  });
});

test.each([
  [() => trace(board("2x1:14")), TypeError, /Rush or Campaign board, but this is a net/],
  [() => runBot(board("2x1:14")), TypeError, /Rush or Campaign board/],
  [() => runBot(board(">."), { rate: 0 }), FormatError, /rate to be a number/],
  [() => solve(board(">.")), TypeError, /Tap, Net or Route board, but this is a rush/],
  [() => generate("campaign", { seed: "a" }), FormatError, /rush, tap, net or route/],
  [() => generate("net"), TypeError, /needs a seed/],
  [() => generate("net", { seed: "a", size: "1001" }), FormatError, /1000x1000/],
  [() => writeBoard(board("2x1:14"), "png"), FormatError, /text, id, ist, hexapipes or svg/],
  [() => startGame(board(`101x1:${"5".repeat(101)}`)), FormatError, /100x100/],
  [() => startGame(board(">.")).apply({ type: "jump" }), TypeError, /no command of the type jump/],
  [() => startGame(board(">.")).apply({ type: "lay", square: [1, 0] }), TypeError, /needs a square/],
  [() => startGame(board(">.")).advance(0.5), RangeError, /whole ticks/],
  [() => verifyReplay("{"), FormatError, /cut short/],
])("misuse %# is refused by name", (call, kind, message) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});
