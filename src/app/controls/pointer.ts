import type { Square } from "../../pipes/grid.ts";
import type { Mask } from "../../pipes/side.ts";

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
