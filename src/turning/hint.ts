import type { Square } from "../pipes/grid.ts";
import type { Mask, Side } from "../pipes/side.ts";

/** Why a tile cannot lie one way. `side` is the side of the tile that shows it, where there is one. */
export type Objection =
  /** A limb would point off the board, into a wall or into a hole. */
  | { readonly rule: "edge" | "wall" | "hole"; readonly side: Side }
  /** A limb would point at a neighbour that cannot meet it. */
  | { readonly rule: "closed"; readonly side: Side }
  /** It would turn its back on a neighbour that has to join it. */
  | { readonly rule: "needed"; readonly side: Side }
  /** A limb would join two stubs, close a loop, or shut some tiles off from the rest. */
  | { readonly rule: "stubs" | "loop" | "island"; readonly side: Side }
  /** Lying as `mask` soon leaves some other tile with no way to lie. */
  | { readonly rule: "lookahead"; readonly mask: Mask };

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
