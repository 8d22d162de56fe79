import { CROSS, EAST, HORIZONTAL, type Mask, NORTH, type Side, SOUTH, VERTICAL, WEST } from "../pipes/side.ts";

/** The seven shapes that the dealer deals. */
export const PIPES: readonly Mask[] = [
  HORIZONTAL,
  VERTICAL,
  NORTH | EAST,
  EAST | SOUTH,
  SOUTH | WEST,
  WEST | NORTH,
  CROSS,
];

/** `pipe` is the ordinary kind, which the player lays and may lay over. */
export type Kind =
  "empty" | "blocked" | "source" | "drain" | "pipe" | "fixed" | "bonus" | "reservoir" | "pump" | "one-way";

/** What a square holds. */
export interface Piece {
  readonly kind: Kind;
  readonly mask: Mask;
  /** The side by which a one-way pipe lets water out, and so never in. */
  readonly outlet?: Side;
  /** On a board for two, the seat that laid it. */
  readonly owner?: number;
  /** Whether a blocked square holds a rock that has fallen in a duel, and not one of the level's own boulders. */
  readonly fallen?: true;
}

export const EMPTY: Piece = { kind: "empty", mask: 0 };
export const BLOCKED: Piece = { kind: "blocked", mask: 0 };
export const ROCK: Piece = { ...BLOCKED, fallen: true };

/** The sides by which water may come into a dry piece. */
export function inletsOf(piece: Piece): Mask {
  return piece.mask & ~(piece.outlet ?? 0);
}

/** Whether the water could fill a square that holds this, once the right pipe is laid if it is empty. */
export function takesWater({ kind }: Piece): boolean {
  return kind !== "blocked" && kind !== "drain";
}

/** Whether the player may lay on the square that holds this. */
export function takesPiece({ kind }: Piece): boolean {
  return kind === "empty" || kind === "pipe";
}
