import { expect, test } from "vitest";
import { finish, finishWithin, partOf } from "./work.ts";

test("finishing work passes its pauses and gives its result", () => {
  function* work() {
    yield 0;
    yield 0.5;
    return "done";
  }
  expect(finish(work())).toBe("done");
});

function* counting(pauses) {
  for (let pause = 0; pause < pauses; pause++) yield pause / pauses;
  return "done";
}

test("a part of a job reports its progress within its share", () => {
  expect([[...partOf(counting(4), 0.5, 1)], finish(partOf(counting(4), 0.5, 1))]).toEqual([
    [0.5, 0.625, 0.75, 0.875],
    "done",
  ]);
});

test("work that needs more steps than it is given has no result", () => {
  expect([0, 3, 4, 5].map((steps) => finishWithin(steps, counting(3)))).toEqual([undefined, undefined, "done", "done"]);
});
