import { expect, test } from "vitest";
import { award, credit } from "../laying/score.ts";
import { tallyRows } from "./laying.ts";

test("the tally shows each line, but not a cost that found nothing to take", () => {
  const tally = credit({}, [...award("replaced", -50, 2), ...award("pipes", 50, 30), ...award("unused", -100)]);
  expect(tallyRows(tally)).toEqual([
    ["Pipes × 30", "+1,500"],
    ["Unused × 1", "-100"],
  ]);
});
