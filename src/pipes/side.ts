export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;

export type Side = typeof NORTH | typeof EAST | typeof SOUTH | typeof WEST;

/** A set of sides, one bit each. A piece's shape is the mask of its open sides. */
export type Mask = number;

/** Clockwise from the top. */
export const SIDES: readonly Side[] = [NORTH, EAST, SOUTH, WEST];

export const VERTICAL = NORTH | SOUTH;
export const HORIZONTAL = EAST | WEST;
export const CROSS = VERTICAL | HORIZONTAL;

/** Turns a mask clockwise by some quarters; a negative number turns it anticlockwise. */
export function turn(mask: Side, quarters: number): Side;
export function turn(mask: Mask, quarters: number): Mask;
export function turn(mask: Mask, quarters: number): Mask {
  const shift = quarters & 3;
  return ((mask << shift) | (mask >> (4 - shift))) & CROSS;
}

/** The same for a tile with any number of sides, by so many of them. */
export function rotate(mask: Mask, steps: number, sides: number): Mask {
  const shift = ((steps % sides) + sides) % sides;
  return ((mask << shift) | (mask >> (sides - shift))) & ((1 << sides) - 1);
}

/** The first side in a mask. With `sides &= sides - 1` to drop it, a hot loop visits sides and allocates nothing. */
export function firstSide(sides: Mask): Mask {
  return sides & -sides;
}

/** A side's place among its tile's, from 0. */
export function edgeOf(side: Mask): number {
  return 31 - Math.clz32(side);
}

export function opposite(side: Side): Side {
  return turn(side, 2);
}

export function sideName(side: Side): string {
  return ["north", "east", "south", "west"][SIDES.indexOf(side)];
}

export function sidesOf(mask: Mask): Side[] {
  return SIDES.filter((side) => mask & side);
}

/** The same for a tile with any number of sides. */
export function sidesIn(mask: Mask): Mask[] {
  return mask ? [firstSide(mask), ...sidesIn(mask & (mask - 1))] : [];
}

export function limbCount(mask: Mask): number {
  const pairs = mask - ((mask >> 1) & 0x55);
  const fours = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (fours + (fours >> 4)) & 0xf;
}

export type Shape = "blank" | "stub" | "straight" | "elbow" | "tee" | "cross";

const SHAPE_BY_LIMBS: readonly Shape[] = ["blank", "stub", "elbow", "tee", "cross"];

export function shapeOf(mask: Mask): Shape {
  return mask === VERTICAL || mask === HORIZONTAL ? "straight" : SHAPE_BY_LIMBS[limbCount(mask)];
}

/** Every turn of a tile of up to eight sides, the shortest first, and clockwise before anticlockwise. */
export const TURNS: readonly number[] = [0, 1, -1, 2, -2, 3, -3, 4];

/** The shortest turn from one mask to another, in sides clockwise, or undefined if their shapes differ. */
export function stepsBetween(from: Mask, to: Mask, sides = SIDES.length): number | undefined {
  return TURNS.find((steps) => rotate(from, steps, sides) === to);
}
