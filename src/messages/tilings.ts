import type { TilingName } from "../pipes/tilings.ts";
import type { Outline } from "../turning/board.ts";
import { USUAL_BRANCHING } from "../turning/board.ts";

/** What a player sees on each tiling. */
export const TILING_WORDS: Record<TilingName, string> = {
  square: "squares",
  hexagonal: "hexagons",
  octagonal: "octagons",
  etrat: "bands",
  cube: "cubes",
  trihexagonal: "stars",
  snubsquare: "pinwheels",
  rhombitrihexagonal: "rosettes",
  triangular: "triangles",
};

export const OUTLINE_WORDS: Record<Outline, string> = { hexagon: "six-sided", ring: "ring", heart: "heart" };

/** Nothing for the usual mix. */
export function branchingWords(branching = USUAL_BRANCHING): string | undefined {
  return branching === USUAL_BRANCHING ? undefined : `${Math.round(100 * branching)}% branching`;
}
