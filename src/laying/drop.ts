import { area, type Square } from "../pipes/grid.ts";
import type { Plumbing } from "./flow.ts";

/**
 * Where a piece dropped down the column of `square` comes to rest: on the first thing that it meets. It starts below
 * any blocked squares at the top. Undefined if the column is full.
 */
export function landingOf({ grid, pieces }: Pick<Plumbing, "grid" | "pieces">, square: Square): Square | undefined {
  const { width } = grid;
  let landing = square % width;
  while (landing + width < area(grid) && pieces[landing].kind === "blocked") landing += width;
  if (pieces[landing].kind !== "empty") return undefined;
  while (pieces[landing + width]?.kind === "empty") landing += width;
  return landing;
}
