import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FAST, FUSE, lay, PACE, play, RELEASE, started, TO_THE_END } from "./drawn.testing.ts";
import { countOf, credit, payable, SCORE_LINES, scoreOf } from "./score.ts";

const ARCADE = { scoring: "arcade", target: 99 };

/** Each line of the tally at the end, as its count and its points. */
function tallied(rows, headers = {}, ...script) {
  const { game, events } = play(started(rows, headers), ...script, TO_THE_END);
  const announced = events.flatMap(({ awards = [] }) => awards);
  expect(credit({}, announced)).toEqual(game.tally);
  expect(SCORE_LINES).toEqual(expect.arrayContaining(Object.keys(game.tally)));
  return Object.fromEntries(Object.entries(game.tally).map(([line, { count, points }]) => [line, [count, points]]));
}

/** A line that crosses itself some number of times. */
function loops(count) {
  return [`.${"┌┐.".repeat(count)}`, `>${"┼┘┌".repeat(count)}`, `.${"└─┘".repeat(count)}`].join(" ");
}

describe("in Rush", () => {
  test("a pipe scores 50, and 100 past the target", () => {
    expect(tallied(">─────")).toEqual({ pipes: [3, 150], extra: [2, 200] });
  });

  test("a cross's second axis adds 500, and nothing is owed for pipe left dry or given for five crosses", () => {
    expect(tallied(">┼─ ───")).toEqual({ pipes: [2, 100] });
    expect(tallied(loops(5), { target: 99 })).toEqual({ pipes: [45, 2250], crosses: [5, 2500] });
  });

  test("releasing early banks 25 for each second of fuse left, in whole points", () => {
    expect(tallied(">.", {}, RELEASE)).toEqual({ early: [1, 50] });
    expect(tallied(">.", {}, FUSE - 60, RELEASE)).toEqual({ early: [1, 12] });
    expect(tallied(">.", { fuse: "off" }, RELEASE)).toEqual({});
  });

  test("a pipe filled wholly at the fast pace scores double", () => {
    expect(tallied(">────", {}, FUSE + PACE, FAST)).toEqual({ pipes: [3, 150], extra: [1, 100], fast: [4, 250] });
  });

  test("one tick at the normal pace, first or last, forfeits the double", () => {
    expect(tallied(">──", {}, FUSE + PACE + 1, FAST).fast).toEqual([1, 50]);
    expect(tallied(">─", {}, FUSE + PACE, FAST, 1, FAST).fast).toBeUndefined();
  });

  test("the fast pace doubles no bonus", () => {
    const tally = tallied("..┌┐ >b┼┘", { target: 99 }, FUSE, FAST);
    expect(tally).toEqual({ pipes: [5, 250], bonus: [1, 500], crosses: [1, 500], fast: [6, 300] });
  });
});

describe("special pieces", () => {
  test("a bonus pipe is worth 500, and 1,000 past the target", () => {
    expect(tallied(">──b")).toEqual({ pipes: [2, 100], bonus: [1, 500] });
    expect(tallied(">───b")).toEqual({ pipes: [3, 150], bonus: [1, 1000] });
  });

  test("the drain is worth 1,000, but only after the target", () => {
    expect(tallied(">───d")).toEqual({ pipes: [3, 150], drain: [1, 1000] });
    expect(tallied(">──d")).toEqual({ pipes: [2, 100] });
  });

  test("the rest score as plain pipe", () => {
    expect(tallied(">frpe")).toEqual(tallied(">────"));
  });
});

describe("under arcade scoring", () => {
  test("replacing a pipe costs 50, and each unused pipe 100, unless it is part of the level", () => {
    const tally = tallied(">bb# ─┼fb", ARCADE, RELEASE, lay(4));
    expect(tally).toEqual({ early: [1, 50], replaced: [1, -50], bonus: [2, 1000], unused: [2, -200] });
  });

  test("a half-used cross is not unused", () => {
    expect(tallied(">┼", ARCADE)).toEqual({ pipes: [1, 50] });
  });

  test("five crosses used both ways earn 5,000, once", () => {
    const goals = [4, 5, 6].map((count) => tallied(loops(count), ARCADE).crossGoal);
    expect(goals).toEqual([undefined, [1, 5000], [1, 5000]]);
  });

  test("a cost takes only what the player has, and leaves no debt", () => {
    expect(tallied(">─# ─..", ARCADE, lay(3))).toEqual({ pipes: [1, 50], unused: [1, -50] });
  });
});

test("a score never falls below zero, and the tally counts every award that came to something", () => {
  const award = fc.record({
    line: fc.constantFrom(...SCORE_LINES),
    count: fc.integer({ min: 1, max: 3 }),
    points: fc.integer({ min: -200, max: 200 }),
  });
  fc.assert(
    fc.property(fc.array(award), (awards) => {
      const tally = credit({}, awards);
      expect(scoreOf(tally)).toBe(awards.reduce((score, { points }) => Math.max(0, score + points), 0));
      const counted = SCORE_LINES.reduce((sum, line) => sum + countOf(tally, line), 0);
      expect(counted).toBe(payable({}, awards).reduce((sum, { count }) => sum + count, 0));
    }),
  );
});
