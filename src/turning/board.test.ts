import { expect, test } from "vitest";
import { atMostHard, difficultiesOf } from "./board.ts";

test("only Net has an expert grade, which elsewhere is hard", () => {
  expect(difficultiesOf("tap")).toEqual(["easy", "medium", "hard"]);
  expect(difficultiesOf("net")).toEqual(["easy", "medium", "hard", "expert"]);
  expect(difficultiesOf("net").map(atMostHard)).toEqual(["easy", "medium", "hard", "hard"]);
});
