import { expect, test } from "vitest";
import { clamp } from "./clamp.ts";

test("a value is kept between its limits, and the lower wins where they cross", () => {
  expect([-5, 2, 9].map((value) => clamp(value, 1, 4))).toEqual([1, 2, 4]);
  expect(clamp(2, 4, 1)).toBe(4);
});
