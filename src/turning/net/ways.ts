import { CROSS, type Mask, turn } from "../../pipes/side.ts";

/** The ways that a tile might lie, as a set of masks: bit `1 << mask` for each. */
export type Ways = number;

/** What is known of a tile's sides: a mask of those that are open, and above it a mask of those that are shut. */
export type Facts = number;

const MASKS = Array.from({ length: CROSS + 1 }, (_, mask) => mask);

export function only(mask: Mask): Ways {
  return 1 << mask;
}

export function shut(sides: Mask): Facts {
  return sides << 4;
}

export function isSettled(ways: Ways): boolean {
  return (ways & (ways - 1)) === 0;
}

/** One of the ways, which for a settled tile is the way. */
export function firstOf(ways: Ways): Mask {
  return 31 - Math.clz32(ways);
}

export function masksOf(ways: Ways): Mask[] {
  return MASKS.filter((mask) => ways & only(mask));
}

const setOf = (masks: Mask[]): Ways => masks.reduce((ways, mask) => ways | only(mask), 0);
const factsOf = (mask: Mask): Facts => mask | shut(CROSS ^ mask);

/** By mask: every way that the tile can be turned. */
export const TURNS = Uint16Array.from(MASKS, (mask) => setOf([0, 1, 2, 3].map((quarters) => turn(mask, quarters))));

/** By facts: every way that fits them. */
export const FITTING = Uint16Array.from({ length: 256 }, (_, facts) =>
  setOf(MASKS.filter((mask) => (factsOf(mask) & facts) === facts)),
);

/** By some ways of one tile: the facts that they all agree on. */
export const AGREED = new Uint8Array(2 ** MASKS.length);
for (const all of new Set(TURNS)) {
  for (let some = all; some; some = (some - 1) & all) {
    AGREED[some] = masksOf(some)
      .map(factsOf)
      .reduce((agreed, facts) => agreed & facts);
  }
}
