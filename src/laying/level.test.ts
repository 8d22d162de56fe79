import { expect, test } from "vitest";
import { drawn } from "./drawn.testing.ts";
import { starsFor } from "./level.ts";

test("clearing a level earns one star, and each threshold that the score reaches earns another", () => {
  const level = drawn(">.", { stars: "500 900" });
  expect([0, 499, 500, 899, 900].map((score) => starsFor(level, score))).toEqual([1, 1, 2, 2, 3]);
  expect(starsFor(drawn(">."), 9000)).toBe(1);
});
