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

/** Every mask of every shape. */
export const ANY: Ways = 2 ** MASKS.length - 1;

const factsOf = (mask: Mask): Facts => mask | shut(CROSS ^ mask);

/** By mask: every way that the tile can be turned. */
export const TURNS = new Uint16Array(MASKS.length);
/** By facts: every way that fits them. */
export const FITTING = new Uint16Array(256);
/** By some ways of one tile: the facts that they all agree on. */
export const AGREED = new Uint8Array(ANY + 1);

for (const mask of MASKS) {
  for (const quarters of [0, 1, 2, 3]) TURNS[mask] |= only(turn(mask, quarters));
  for (const facts of subsetsOf(factsOf(mask))) FITTING[facts] |= only(mask);
}
for (const all of new Set(TURNS)) {
  for (const some of subsetsOf(all).slice(1))
    AGREED[some] = masksOf(some)
      .map(factsOf)
      .reduce((one, other) => one & other);
}

/** Every set of some of these bits, starting with none. */
function subsetsOf(bits: number): number[] {
  const subsets = [0];
  for (let some = bits; some; some = (some - 1) & bits) subsets.push(some);
  return subsets;
}
