import { expect, test } from "vitest";
import { drawnTap } from "../drawn.testing.ts";
import { promptly } from "./promptly.testing.ts";
import { cheapestRoute } from "./route.ts";

test("a route runs from the tap to the drain, even where the first search used a tile twice", () => {
  const { par, steps } = promptly(cheapestRoute(drawnTap("─┘┘ ┬│┐ └┘├", 2, 2)));
  expect([par, steps[0].square, steps.at(-1).square]).toEqual([4, 2, 8]);
});
