import { expect, test } from "vitest";
import { faultsOf } from "./rush/fairness.testing.ts";
import { rushLevel } from "./rush.ts";

test("over hundreds of seeds the source stands clear, and every level is fair", () => {
  for (let seed = 0; seed < 500; seed++) {
    expect(faultsOf(rushLevel(`${seed}`, 1 + (seed % 20))), `seed ${seed}`).toEqual([]);
  }
});
