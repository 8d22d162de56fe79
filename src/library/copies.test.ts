import { expect, test } from "vitest";
import { botPlayer, duelBoard, generate, openReplay, runBot, runRush, startGame, verifyReplay } from "../index.ts";

const level = generate("rush", { seed: "abc" });

/** The pieces that a game deals, found by laying them. */
function dealt(game, count) {
  return Array.from({ length: count }, () => {
    const [next] = game.queue;
    game.apply({ type: "lay", square: game.board.pieces.findIndex(({ kind }) => kind === "empty") });
    return next;
  });
}

test("a clone goes its own way, and is dealt the same pieces", () => {
  const game = startGame(level, { seed: "a" });
  const copy = game.clone();
  const pieces = dealt(copy, 12);
  copy.advance(100);
  expect([game.tick, game.board, dealt(game, 12)]).toEqual([0, level, pieces]);
  expect(verifyReplay(copy.replay()).matches).toBe(true);
});

test.each([
  ["a level", level],
  ["a duel", duelBoard("abc")],
])("in %s, a player's copy has its queue, and cannot see past it", (_, board) => {
  const real = dealt(startGame(board, { seed: "a" }), 16);
  const copies = [];
  const player = (game) => {
    if (copies.length === 0) copies.push(game.clone(), game.clone().clone(), game.other?.clone().other ?? game.clone());
  };
  runBot(board, { seed: "a", player, rivalRate: 0.05 });
  expect(copies).toHaveLength(3);
  for (const copy of copies) {
    const pieces = dealt(copy, 16);
    expect(pieces.slice(0, 5)).toEqual(real.slice(0, 5));
    expect(pieces).not.toEqual(real);
    expect(() => copy.replay()).toThrow("has no replay");
  }
});

test("the bot as a player plays as the bot does, game after game", () => {
  const player = botPlayer({ rate: 2 });
  for (const seed of ["a", "b"])
    expect(runBot(level, { seed, rate: 2, player }).replay()).toBe(runBot(level, { seed, rate: 2 }).replay());
  expect(runBot(duelBoard("a"), { player: botPlayer(), rivalRate: 0.1 }).outcome).toBe("won");
});

test("a replay opens at its end or at any tick of a run, ready to play on", () => {
  const run = runRush({ seed: "abc", rate: 2, lastLevel: 2 });
  const file = run.replay();
  const [first] = JSON.parse(file).rounds;
  expect([openReplay(file).replay(), openReplay(file, { tick: 1e9 }).score]).toEqual([file, run.score]);
  const earlier = openReplay(file, { tick: first.ticks + 60 });
  expect([earlier.level, earlier.tick, earlier.outcome]).toEqual([2, 60, "unfinished"]);
  const player = botPlayer({ rate: 2 });
  while (earlier.outcome === "unfinished") {
    const command = player(earlier);
    if (command) earlier.apply(command);
    earlier.advance(1);
  }
  expect([verifyReplay(earlier.replay()).matches, JSON.parse(earlier.replay()).assisted]).toEqual([true, true]);
  expect(() => openReplay(file, { tick: -1 })).toThrow(RangeError);
});
