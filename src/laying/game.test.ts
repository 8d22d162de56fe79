import { describe, expect, test } from "vitest";
import { EAST } from "../pipes/side.ts";
import { deal, newDealer } from "./dealer.ts";
import { drawn, FAST, FUSE, lay, PACE, play, RELEASE, started, TO_THE_END } from "./drawn.testing.ts";
import { applyLaying, refusalAt, startLaying } from "./game.ts";
import { RUSH_TUNING } from "./tuning.ts";

function expectRefusal(game, square, why) {
  const outcome = applyLaying(game, lay(square));
  expect(outcome.events).toEqual([{ type: "refused", square, why }]);
  expect(outcome.game).toBe(game);
}

test("a game starts waiting, at the normal pace, with only its source wet", () => {
  expect(started(".>─")).toMatchObject({ phase: "waiting", tick: 0, fast: false, cleared: false, wet: [0, EAST, 0] });
});

describe("laying", () => {
  test("puts down the first of a queue of five, which the dealer refills in order", () => {
    let dealer = newDealer(7);
    const deals = [];
    while (deals.length < 15) [deals[deals.length], dealer] = deal(dealer, RUSH_TUNING);

    let game = startLaying(drawn(">.........."), 7);
    for (let square = 1; square <= 10; square++) {
      expect(game.queues[0]).toEqual(deals.slice(square - 1, square + 4));
      const outcome = applyLaying(game, lay(square));
      expect(outcome.events).toEqual([{ type: "laid", square, replaced: false, awards: [] }]);
      game = outcome.game;
    }
    expect(game.pieces.slice(1)).toEqual(deals.slice(0, 10).map((mask) => ({ kind: "pipe", mask })));
  });

  test("over dry pipe is free and instant in Rush, however often", () => {
    const { game: before } = play(started(">─."), RELEASE);
    const { game, events } = play(before, lay(1), lay(1), lay(1));
    expect(events).toEqual(Array(3).fill({ type: "laid", square: 1, replaced: true, awards: [] }));
    expect(game.pieces[1].mask).toBe(before.queues[0][2]);
    expect(game.tally).toEqual(before.tally);
  });

  test("goes on after the level is cleared", () => {
    const { game } = play(started(">────."), FUSE + 4 * PACE);
    expect(game.cleared).toBe(true);
    expect(applyLaying(game, lay(5)).events[0].type).toBe("laid");
  });

  test("leaves the game that it was given untouched", () => {
    const game = started(">─┼.");
    const copy = structuredClone(game);
    play(game, lay(3), RELEASE, FAST, TO_THE_END);
    play(game, TO_THE_END);
    expect(game).toEqual(copy);
  });
});

describe("a move is refused, and spends no piece,", () => {
  test("on a pipe from the very tick that water enters it", () => {
    const { game } = play(started(">──"), FUSE + PACE - 1);
    expect(refusalAt(game, 1)).toBeUndefined();
    expectRefusal(play(game, 1).game, 1, "wet");
    expect(refusalAt(play(game, 1).game, 2)).toBeUndefined();
  });

  test("on a half-used cross", () => {
    expectRefusal(play(started(">┼──"), FUSE + 3 * PACE).game, 1, "wet");
  });

  test("on the source, a blocked square and every special piece", () => {
    const game = started(">#fbrped");
    for (const square of game.pieces.keys()) expectRefusal(game, square, "permanent");
  });

  test.each([-1, 3, 1.5])("off the board, at %d", (square) => {
    expectRefusal(started(">.."), square, "outside");
  });

  test("after the leak", () => {
    expectRefusal(play(started(">.."), TO_THE_END).game, 2, "over");
  });

  test("for a short while after replacing a pipe under arcade scoring, but not after laying a new one", () => {
    const { game, events } = play(started(">...", { scoring: "arcade" }), 10, lay(1), lay(2), lay(2));
    expect(events.map(({ type }) => type)).toEqual(["laid", "laid", "laid"]);
    const { replaceDelay } = game.level.tuning;
    expectRefusal(game, 3, "busy");
    expectRefusal(play(game, replaceDelay - 1).game, 3, "busy");
    expect(refusalAt(play(game, replaceDelay).game, 3)).toBeUndefined();
  });
});

test("the fast pace toggles while the water runs", () => {
  expect(play(started(">─"), RELEASE, FAST, FAST).events.slice(1)).toEqual([
    { type: "paced", fast: true },
    { type: "paced", fast: false },
  ]);
});

test("a command out of its time changes nothing", () => {
  const waiting = started(">─");
  const [flowing, over] = [FUSE, TO_THE_END].map((ticks) => play(waiting, ticks).game);
  for (const [game, command] of [
    [waiting, FAST],
    [flowing, RELEASE],
    [over, FAST],
    [over, RELEASE],
  ]) {
    expect(applyLaying(game, command).game).toBe(game);
    expect(applyLaying(game, command).events).toEqual([]);
  }
});
