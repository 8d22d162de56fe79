import { expect, test } from "vitest";
import { drawn } from "./drawn.testing.ts";
import { isContest, starsFor, withQueues } from "./level.ts";

test("clearing a level earns one star, and each threshold that the score reaches earns another", () => {
  const level = drawn(">.", { stars: "500 900" });
  expect([0, 499, 500, 899, 900].map((score) => starsFor(level, score))).toEqual([1, 1, 2, 2, 3]);
  expect(starsFor(drawn(">."), 9000)).toBe(1);
});

test("two play a level against each other only in a duel, or on a board that says so", () => {
  const kinds = [{}, { players: "together" }, { players: "against" }, { mode: "duel" }];
  expect(kinds.map((headers) => isContest(drawn(">.", headers)))).toEqual([false, false, true, true]);
});

test("a level given a number of queues is the one that would have been written with them", () => {
  const [single, expert] = [drawn(">."), drawn(">.", { queues: 2 })];
  for (const level of [single, expert]) {
    expect([undefined, 1, 2].map((queues) => withQueues(level, queues))).toStrictEqual([level, single, expert]);
  }
});
