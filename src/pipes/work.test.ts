import { expect, test } from "vitest";
import { finish } from "./work.ts";

test("finishing work passes its pauses and gives its result", () => {
  function* work() {
    yield 0;
    yield 0.5;
    return "done";
  }
  expect(finish(work())).toBe("done");
});
