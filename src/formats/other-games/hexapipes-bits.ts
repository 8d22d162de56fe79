import type { Mask } from "../../pipes/side.ts";
import type { TilingName } from "../../pipes/tilings.ts";

/** For each slot of each tiling, the bit that hexapipes gives each side. Sides are in our order: clockwise from up. */
// biome-ignore format: a table, with a tiling to a row
const BITS: Record<TilingName, readonly (readonly number[])[]> = {
  square: [[2, 1, 8, 4]],
  hexagonal: [[2, 1, 32, 16, 8, 4]],
  octagonal: [[4, 2, 1, 128, 64, 32, 16, 8], [2, 128, 32, 8]],
  etrat: [[1, 8, 4], [2, 1, 8, 4], [2, 1, 4]],
  cube: [[8, 4, 2, 1], [4, 2, 1, 8], [2, 1, 8, 4]],
  trihexagonal: [[2, 1, 32, 16, 8, 4], [2, 32, 8], [1, 16, 4]],
  snubsquare: [[1, 8, 4, 2], [2, 1, 4], [1, 8, 4], [2, 1, 8, 4], [1, 4, 2], [1, 8, 4]],
  rhombitrihexagonal: [
    [2, 1, 128, 32, 16, 8], [4, 1, 64, 16], [2, 64, 8], [2, 128, 32, 8], [4, 128, 32], [2, 128, 32, 8],
  ],
  triangular: [[1, 8, 4], [2, 1, 4]],
};

/** For each slot, hexapipes' number for each mask. */
export function numbersByMask(name: TilingName): number[][] {
  return BITS[name].map((bits) =>
    Array.from({ length: 1 << bits.length }, (_, mask) =>
      bits.reduce((sum, bit, edge) => sum + ((mask >> edge) & 1) * bit, 0),
    ),
  );
}

/** For each slot, the mask for each number. A number with a bit that is no side of the slot has none. */
export function masksByNumber(name: TilingName): (Mask | undefined)[][] {
  return numbersByMask(name).map((numbers) => {
    const masks = Array<Mask | undefined>(256).fill(undefined);
    for (const [mask, number] of numbers.entries()) masks[number] = mask;
    return masks;
  });
}

/** The bits of one slot, from the lowest. */
export function bitsOf(name: TilingName, slot: number): number[] {
  return BITS[name][slot].toSorted((one, other) => one - other);
}
