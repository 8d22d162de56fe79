import type { Piece } from "../../laying/piece.ts";
import type { Mask, Side } from "../../pipes/side.ts";
import type { ShapeName } from "./tile-shape.ts";

/** A laying piece with every field that the rules give it, so a new kind or field needs nothing here. */
export interface PieceAppearance extends Piece {
  readonly wet: Mask;
}

export interface TileAppearance {
  readonly kind: "tile";
  readonly shape: ShapeName;
  readonly mask: Mask;
  readonly wet: boolean;
  readonly locked: boolean;
  readonly looped: boolean;
  readonly cutOff: boolean;
  readonly clashes: Mask;
  /** Its group's colour, or 0. */
  readonly hue: number;
  /** Whether a Net's water starts here. */
  readonly spring: boolean;
}

/** What lies on some of a tile's edges. */
export interface EdgesAppearance {
  readonly kind: "edges";
  readonly shape: ShapeName;
  readonly walls: Mask;
  readonly joined: Mask;
  readonly apart: Mask;
}

/** What stands just off the board, with its one limb towards it. */
export interface FittingAppearance {
  readonly kind: "tap" | "outfall" | "tunnel";
  readonly facing: Side;
  readonly wet: boolean;
}

/** All that one sprite shows. A piece's sides are as the screen has them; a tile's shape turns with the view instead. */
export type Appearance =
  | PieceAppearance
  | TileAppearance
  | EdgesAppearance
  | FittingAppearance
  | { readonly kind: "backing"; readonly shape: ShapeName };

/**
 * An appearance's number, given out when it is first seen. Squares with the same look share a sprite, and a square
 * whose look has not changed is not drawn again. The two lowest bits are left for the flags below.
 */
export type Look = number;

export const NOTHING: Look = 0;
/** Only the floor, under a piece that is moving. */
export const FLOOR_ONLY = 1;
/** Only the piece, to be drawn moving. */
export const PIECE_ONLY = 2;
const FLAG_BITS = 2;

const appearances: (Appearance | undefined)[] = [undefined];
const looks = new Map<string, Look>();

export function lookFor(appearance: Appearance): Look {
  const key = JSON.stringify(appearance);
  const look = looks.get(key) ?? (appearances.push(appearance) - 1) << FLAG_BITS;
  looks.set(key, look);
  return look;
}

export function appearanceOf(look: Look): Appearance | undefined {
  return appearances[look >> FLAG_BITS];
}
