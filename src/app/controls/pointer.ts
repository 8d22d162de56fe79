import type { Square } from "../../pipes/grid.ts";
import type { Mesh } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { Action } from "./keys.ts";

/**
 * What a pointer does to a square. `main` and `other` are the two buttons (a tap is `main`); `lock` is the middle
 * button, a long press or a click with Shift or Ctrl, and `drag` carries a lock on to further squares. `half` is a
 * click with Alt. `focus` moves the keyboard's cursor. The rest are strokes, which have a `side`: `across` or `along`
 * an edge to mark it, and `join` from one tile into the next.
 */
export type Pointing = "hover" | "focus" | "main" | "other" | "lock" | "drag" | "half" | "across" | "along" | "join";

export interface Pointer {
  /** Undefined once the pointer has left the board. */
  readonly square: Square | undefined;
  readonly does: Pointing;
  /** The side of the square that a stroke is at, or that a press is close to. */
  readonly side?: Mask;
  /** Whether a stroke carries on from the one before. */
  readonly more?: boolean;
}

/**
 * A board as a face shows it, which is all that is needed to say what a press on it means. Points and lengths are in
 * the face's own pixels.
 */
export interface Surface {
  readonly mesh: Mesh;
  /** The side of a square, or of the average tile. */
  readonly size: number;
  /** How far any press may slide without its player meaning it. */
  readonly jitter: number;
  /** How far the board moves, across and down, when a wrapping one is shifted by one step. */
  readonly stride: Point;
  /** Whether some of the board is out of sight, and whether it can be made so. */
  readonly zoomed: boolean;
  readonly zooms: boolean;
  squareUnder(point: Point): Square | undefined;
  tileAt(point: Point): TileAt | undefined;
  pan(right: number, down: number): void;
  point(pointer: Pointer): void;
  act(action: Action): void;
}

/** The tile that a point is in. All is measured from the tile's centre, in any one unit. */
export interface TileAt {
  readonly square: Square;
  readonly offset: Point;
  readonly inradius: number;
  readonly borders: readonly {
    readonly side: Mask;
    readonly middle: Point;
    readonly outward: Point;
    readonly length: number;
  }[];
}
