import type { Square } from "../pipes/grid.ts";

/**
 * What a pointer does to a square. `main` and `other` are the two buttons (a tap is `main`); `lock` is the middle
 * button or a click with Shift or Ctrl, and `drag` carries a lock on to further squares. `focus` moves the keyboard's cursor.
 */
export type Pointing = "hover" | "focus" | "main" | "other" | "lock" | "drag";

export interface Pointer {
  /** Undefined once the pointer has left the board. */
  readonly square: Square | undefined;
  readonly does: Pointing;
}
