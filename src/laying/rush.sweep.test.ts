import { expect, test } from "vitest";
import { faultsOf } from "./rush.testing.ts";
import { rushLevel } from "./rush.ts";

test("over thousands of seeds the source stands clear, and is never pocketed", () => {
  for (let seed = 0; seed < 2000; seed++) {
    expect(faultsOf(rushLevel(`${seed}`, 1 + (seed % 40))), `seed ${seed}`).toEqual([]);
  }
});
