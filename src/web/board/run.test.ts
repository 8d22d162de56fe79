import { describe, expect, it } from "vitest";
import { SIDES } from "../../pipes/side.ts";
import { along, lengthOf, pointTowards } from "./run.ts";

const RUNS = SIDES.flatMap((exit) =>
  [undefined, ...SIDES.filter((side) => side !== exit)].map((entry) => ({ entry, exit })),
);
const near = (values) => values.map((value) => expect.closeTo(value, 3));

describe.each(RUNS)("the run from $entry to $exit", (run) => {
  it("starts at its entry and ends at its exit", () => {
    expect(along(run, 0).slice(0, 2)).toEqual(near(pointTowards(run.entry)));
    expect(along(run, 1).slice(0, 2)).toEqual(near(pointTowards(run.exit)));
  });

  it("moves at an even speed the way that it is heading", () => {
    const tiny = 1e-6;
    for (const part of [0, 0.3, 0.5, 0.9]) {
      const [[x, y, heading], [nextX, nextY]] = [along(run, part), along(run, part + tiny)];
      const velocity = [Math.cos(heading), Math.sin(heading)].map((share) => share * lengthOf(run));
      expect([(nextX - x) / tiny, (nextY - y) / tiny]).toEqual(near(velocity));
    }
  });
});
