import { expect, test } from "vitest";
import { Motion } from "./motion.ts";

test("a pipe's points take the place of the last pipe's, but a bonus and a cost stay in the air", () => {
  const motion = new Motion();
  const happenings = [
    ["filled", 100],
    ["filled", 500],
    ["laid", -50],
    ["filled", 200],
    ["filled", 200],
  ];
  for (const [square, [type, points]] of happenings.entries()) motion.take({ type, square, awards: [{ points }] }, 0);
  const floats = motion.movements.filter(({ kind }) => kind === "float");
  expect(floats.map(({ square, amount }) => [square, amount])).toEqual([
    [1, 500],
    [2, -50],
    [4, 200],
  ]);
});
