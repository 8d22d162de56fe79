import type { Plumbing } from "../laying/flow.ts";
import type { LayingBoard } from "../laying/level.ts";
import type { Kind } from "../laying/piece.ts";
import type { Size } from "../pipes/grid.ts";
import type { Mask } from "../pipes/side.ts";
import type { Puzzle } from "../turning/board.ts";

/** What stands on a square besides plain pipe. */
export type Sign = Exclude<Kind, "empty" | "pipe" | "fixed"> | "cursor" | "falling";

export interface SketchSquare {
  readonly mask: Mask;
  readonly wet: Mask;
  /** Whether its water is the other player's. */
  readonly rival?: boolean;
  readonly sign?: Sign;
}

/** A board cut down to what can be seen in a thumbnail. */
export interface Sketch extends Size {
  readonly squares: readonly SketchSquare[];
}

export function sketchOf({ grid: { width, height }, pieces, wet }: Plumbing): Sketch {
  const squares = pieces.map(({ kind, mask }, square) => ({
    mask,
    wet: kind === "source" ? mask : wet[square],
    sign: kind === "empty" || kind === "pipe" || kind === "fixed" ? undefined : kind,
  }));
  return { width, height, squares };
}

/** A level before play. */
export function sketchOfLevel(level: LayingBoard): Sketch {
  return sketchOf({ ...level, wet: level.pieces.map(() => 0) });
}

/** A puzzle before play. A sketch is made of squares, so a board on another tiling has none. */
export function sketchOfPuzzle({ grid: { width, height, tiling }, tiles }: Puzzle): Sketch | undefined {
  return tiling ? undefined : { width, height, squares: Array.from(tiles, (mask) => ({ mask, wet: 0 })) };
}
