import type { Square } from "../pipes/grid.ts";
import type { Mask } from "../pipes/side.ts";

/** Why a tile cannot have limbs on some `sides`, or with `needed`, why it must. */
export type Objection =
  /** A limb would point off the board, into a wall, into a hole, or at a neighbour that cannot meet it. */
  | { readonly rule: "edge" | "wall" | "hole" | "closed"; readonly sides: Mask }
  /** The neighbour there has to join it. */
  | { readonly rule: "needed"; readonly sides: Mask }
  /** They would join two stubs, close a loop, or shut some tiles off from the rest. */
  | { readonly rule: "stubs" | "loop" | "island"; readonly sides: Mask }
  /** They would force other tiles to lie in ways that soon clash. */
  | { readonly rule: "lookahead"; readonly sides: Mask; readonly clash: "leak" | "loop" | "island" };

/** A next step: the tile at `square` should lie as `mask`. */
export interface Hint {
  /**
   * `route`: it is on a cheapest way to the drain. `locked`: it is locked the wrong way. `reasoned`: `objections`
   * rule out every other way. `searched`: reasoning has run out, and this is how it lies in a solution.
   */
  readonly why: "route" | "locked" | "reasoned" | "searched";
  readonly square: Square;
  readonly mask: Mask;
  readonly objections: readonly Objection[];
  /** The other tiles that the reasoning involves. */
  readonly involved: readonly Square[];
}
