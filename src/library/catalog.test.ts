import { expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import * as spillway from "../index.ts";
import { TILING_NAMES } from "../pipes/tilings.ts";

const { campaignLevel, dailyBoard, FormatError, fromCode, generate, hint, readBoards, startGame, toCode } = spillway;

test.each(["Rush", "Tap", "Net"])("the daily %s is the one that the game deals", (mode) => {
  const player = new Player().pick("Daily", mode).wait(500);
  expect(dailyBoard(mode.toLowerCase(), "2026-03-14")).toEqual(player.replay.rounds[0].board);
  if (mode === "Rush")
    expect(spillway.startRun({ seed: spillway.dailySeed("2026-03-14") }).queue).toEqual(player.game.queues[0]);
});

test("a code opens in the game with the pieces that its seed deals, and is found in a link", () => {
  const level = campaignLevel(7);
  const code = toCode(level, { seed: "a" });
  expect(new Player().open(code).game.queues[0]).toEqual(startGame(level, { seed: "a" }).queue);
  expect(fromCode(`Try https://example.com/spillway/#${code}!`)).toEqual(level);
});

test.each([["tap"], ...TILING_NAMES.map((grid) => ["net", grid])])(
  "hints finish %s %s, past a wrong lock",
  (mode, grid) => {
    const board = generate(mode, { seed: "a", size: "4x4", grid });
    const game = startGame(board);
    game.apply({ type: "lock", square: hint(game).square });
    for (let next = hint(game), left = 200; next && left > 0; next = hint(game), left--) {
      expect(next.text).toMatch(/^At .*\.$/s);
      for (const command of next.commands) game.apply(command);
    }
    expect([game.outcome, hint(game), JSON.parse(game.replay()).assisted]).toEqual(["won", undefined, true]);
    expect(spillway.explain(board)).not.toEqual([]);
  },
);

test.each(TILING_NAMES)("on a solved %s board, each limb faces one that faces back", (grid) => {
  const { board } = spillway.solve(generate("net", { seed: "a", size: "4x4", grid }));
  for (const [square, mask] of board.tiles.entries()) {
    for (const { bearing, neighbour } of spillway.tileAt(board, square).sides.filter(({ side }) => side & mask)) {
      const back = spillway.tileAt(board, neighbour).sides.find((side) => side.bearing === (bearing + 180) % 360);
      expect([back.neighbour, board.tiles[neighbour] & back.side]).toEqual([square, back.side]);
    }
  }
});

test("a rating is of the kind that the board is", () => {
  const [laid, net] = readBoards("target: 2\n>──\n---\n2x2:3333");
  expect(spillway.rate(laid, { games: 1 })).toMatchObject({ slow: 1, quick: 1, difficulty: expect.any(Number) });
  expect(spillway.rate(net)).toEqual({ solutions: 1, difficulty: "easy" });
});

test.each([
  [() => campaignLevel(37), FormatError, /from 1 to 36/],
  [() => dailyBoard("net", "2026-02-30"), FormatError, /YYYY-MM-DD/],
  [() => dailyBoard("net", "tomorrow"), FormatError, /YYYY-MM-DD/],
  [() => dailyBoard("net"), FormatError, /YYYY-MM-DD/],
  [() => dailyBoard("campaign", "2026-02-03"), FormatError, /rush, tap, net or route/],
  [() => fromCode(toCode(campaignLevel(1)).slice(0, -12)), FormatError, /cut short/],
  [() => toCode("2x2:3333"), TypeError, /Expected a board/],
  [() => hint(startGame(campaignLevel(1))), TypeError, /Tap, Net or Route game/],
  [() => hint(startGame(readBoards("2x1:15")[0])), RangeError, /no solution/],
  [() => spillway.tileAt(campaignLevel(1), -1), FormatError, /the square/],
])("misuse %# is refused by name", (call, kind, message) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});
