import { DRY, type Wetting } from "../turning/water.ts";

/** Tiles a second, and tiles from one crest to the next. */
const SPEED = 4;
const WAVELENGTH = 9;

/** Half the length of a crest, in tiles. */
export const PULSE_REACH = 0.5;

/**
 * How far past the centre of a tile `distance` steps from the tap the nearest crest has travelled: -0.5 as it comes
 * in by the inlet and 0.5 as it leaves by the outlets. Both faces draw their pulse from this.
 */
export function crestAt(distance: number, seconds: number): number {
  if (distance === DRY) return Number.POSITIVE_INFINITY;
  const past = seconds * SPEED - distance;
  return past - Math.round(past / WAVELENGTH) * WAVELENGTH;
}

/** How many steps a wave must travel from the tap to pass every wet tile. */
export function farthestOf({ distance }: Wetting): number {
  return distance.reduce((most, steps) => Math.max(most, steps), 0);
}
