import { EAST, type Mask, NORTH, SOUTH, WEST } from "../../pipes/side.ts";

/**
 * Simon Tatham's Net and hexapipes count sides anticlockwise from the right: right 1, up 2, left 4, down 8. That is
 * our order in a mirror, so the one function converts either way.
 */
export function mirrored(bits: Mask): Mask {
  return ((bits & (NORTH | SOUTH)) << 1) | ((bits & (EAST | WEST)) >> 1);
}
