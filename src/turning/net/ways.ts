// Tables that let one solver reason about tiles with any number of sides.
import { LOW } from "../../pipes/port.ts";
import { firstSide, type Mask, rotate } from "../../pipes/side.ts";

/** The ways that a tile might lie: its shape's number, then eight bits, one for each distinct turn of that shape. */
export type Ways = number;

const SHAPE = 0xff00;

/** Triangles have 4 shapes, squares 6, hexagons 14 and octagons 36. */
const MOST_SHAPES = 60;

/** By a tile's mask, plus the mask of all its sides, plus one: every way that it can be turned. */
const TURNS = new Uint16Array(512);
/** By shape, then three bits for one of its turns: the mask. */
const MASKS = new Uint8Array(MOST_SHAPES << 3);
/** By shape, three bits for an edge, and one for whether that is open: the ways that fit. */
export const FITTING = new Uint16Array(MOST_SHAPES << 4);
/** By ways: the sides that they all have open, and eight bits above those, the sides that they all have shut. */
export const AGREED = new Uint16Array(MOST_SHAPES << 8);

let shapes = 0;

/** Fills in the tables for tiles with so many sides, unless that has been done. */
export function learnShapes(sides: number): void {
  const all = (1 << sides) - 1;
  for (let mask = 0; mask <= all; mask++) {
    if (turnsOf(mask, all)) continue;
    const masks = [...new Set(Array.from({ length: sides }, (_, steps) => rotate(mask, steps, sides)))];
    const shape = shapes++;
    FITTING.fill(shape << 8, shape << 4, (shape + 1) << 4);
    for (const [turn, turned] of masks.entries()) {
      const ways = (shape << 8) | (1 << turn);
      TURNS[all + 1 + turned] = (shape << 8) | ((1 << masks.length) - 1);
      MASKS[(shape << 3) | turn] = turned;
      AGREED[ways] = turned | ((all ^ turned) << 8);
      for (let fewer = 1; fewer < 1 << turn; fewer++)
        AGREED[ways | fewer] = AGREED[ways] & AGREED[(shape << 8) | fewer];
      for (let edge = 0; edge < sides; edge++) FITTING[(shape << 4) | (edge << 1) | ((turned >> edge) & 1)] |= ways;
    }
  }
}

/** Every way of a tile whose sides are `all`. */
export function turnsOf(mask: Mask, all: Mask): Ways {
  return TURNS[all + 1 + mask];
}

/** Whether a tile has just one limb. */
export function isStub(tile: Mask): boolean {
  return tile !== 0 && (tile & (tile - 1)) === 0;
}

export function isSettled(ways: Ways): boolean {
  return (ways & (ways - 1) & LOW) === 0;
}

/** Just one of some ways. */
export function firstOf(ways: Ways): Ways {
  return (ways & SHAPE) | firstSide(ways);
}

export function without(ways: Ways, others: Ways): Ways {
  return ways & ~(others & LOW);
}

/** How the first of some ways lies, which for a settled tile is how it lies. */
export function maskOf(ways: Ways): Mask {
  return MASKS[((ways >> 8) << 3) | (31 - Math.clz32(firstSide(ways)))];
}

export function masksOf(ways: Ways): Mask[] {
  return ways & LOW ? [maskOf(ways), ...masksOf(without(ways, firstOf(ways)))] : [];
}

/** Those of some ways that have a limb on each of some `sides` that is in `open`, and on none of the rest of them. */
export function fitting(ways: Ways, sides: Mask, open: Mask): Ways {
  let kept = ways;
  for (let left = sides; left; left &= left - 1) {
    const edge = 31 - Math.clz32(firstSide(left));
    kept &= FITTING[((ways >> 8) << 4) | (edge << 1) | ((open >> edge) & 1)];
  }
  return kept;
}

/** The sides that some ways agree on, open or shut. */
export function knownSides(ways: Ways): Mask {
  return (AGREED[ways] | (AGREED[ways] >> 8)) & LOW;
}
