import { expect, test } from "vitest";
import { Motion } from "./motion.ts";

const paying = (type, square, line, points) => ({ type, square, awards: [{ line, points }] });

function after(events, still) {
  const motion = new Motion();
  for (const event of events) motion.take(event, 0, still);
  return motion.movements;
}

test("a pipe's points take the place of the last pipe's, but a bonus and a cost stay in the air", () => {
  const movements = after([
    paying("filled", 0, "pipes", 100),
    paying("crossed", 1, "crosses", 500),
    paying("laid", 2, "replaced", -50),
    paying("filled", 3, "pipes", 100),
    paying("filled", 4, "pipes", 200),
  ]);
  expect(movements.flatMap(({ square, cheer }) => (cheer ? `${square}: ${cheer.text}` : []))).toEqual([
    "1: Cross +500",
    "2: -50",
    "4: +200",
  ]);
});

test("reduced motion keeps the points and the news of the target, and drops the rest", () => {
  const events = [
    paying("crossed", 1, "crosses", 500),
    { type: "cleared", awards: [] },
    { type: "leaked", stop: {}, awards: [] },
  ];
  const kinds = (still) => after(events, still).map(({ kind }) => kind);
  expect(kinds(false)).toEqual(["burst", "cheer", "wave", "target", "splash", "fountain"]);
  expect(kinds(true)).toEqual(["cheer", "target"]);
});
