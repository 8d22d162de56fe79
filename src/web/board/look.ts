import type { Scene } from "../../game/scene.ts";
import { tunnelMouths } from "../../laying/tunnels.ts";
import { beyond, type Square, wallsOf } from "../../pipes/grid.ts";
import { CROSS, type Mask, NORTH, opposite, type Side, SOUTH, turn } from "../../pipes/side.ts";
import { ISLAND, LOOP } from "../../turning/net/faults.ts";
import { DRY, drainSquare } from "../../turning/water.ts";

/**
 * All that shows on a square at rest, packed into a number. Two squares with the same look share a sprite, and a square
 * whose look has not changed is not drawn again. Its masks are as the screen has them, after any turn of the view.
 */
export type Look = number;

const KINDS = [
  "nothing",
  "empty",
  "blocked",
  "source",
  "drain",
  "pipe",
  "fixed",
  "bonus",
  "reservoir",
  "pump",
  "one-way",
  "tile",
  "tap",
  "outfall",
  "tunnel",
] as const;

export type LookKind = (typeof KINDS)[number];

export const NOTHING: Look = 0;
export const LOCKED = 1 << 16;
export const LOOPED = 1 << 17;
export const CUT_OFF = 1 << 18;
/** The tile that a Net's water starts from. */
export const SPRING = 1 << 19;
/** Only the floor, under a piece that is moving. */
export const FLOOR_ONLY = 1 << 20;
/** Only the piece, to be drawn moving. */
export const PIECE_ONLY = 1 << 21;
/** A faint copy of the far edge, beside a board that wraps. The bits above it hold the side that faces the board. */
const ECHO_SHIFT = 22;

export interface Appearance {
  readonly kind: LookKind;
  readonly mask: Mask;
  readonly wet: Mask;
  /** A tile's walls, or a one-way pipe's outlet. */
  readonly sides: Mask;
  readonly echo: Side | 0;
  readonly has: (flag: number) => boolean;
}

export function pack(kind: LookKind, quarters: number, mask: Mask, wet: Mask = 0, sides: Mask = 0): Look {
  return turn(mask, quarters) | (turn(wet, quarters) << 4) | (turn(sides, quarters) << 8) | (KINDS.indexOf(kind) << 12);
}

export function unpack(look: Look): Appearance {
  return {
    kind: KINDS[(look >> 12) & 15],
    mask: look & CROSS,
    wet: (look >> 4) & CROSS,
    sides: (look >> 8) & CROSS,
    echo: (look >> ECHO_SHIFT) as Side | 0,
    has: (flag) => (look & flag) !== 0,
  };
}

export function dried(look: Look, sides: Mask): Look {
  return look & ~(sides << 4);
}

/** While these stay the very same, so does every square's look. */
export function sourcesOfLooks(scene: Scene): unknown[] {
  return scene.family === "laying"
    ? [scene.game.pieces, scene.game.wet]
    : [scene.board, scene.water, scene.game.locked];
}

export function lookOf(scene: Scene, square: Square, quarters: number): Look {
  if (scene.family === "laying") {
    const { kind, mask, outlet } = scene.game.pieces[square];
    return pack(kind, quarters, mask, scene.game.wet[square], outlet);
  }
  const { game, board, water, faults } = scene;
  const mask = board.tiles[square];
  const fault = faults?.[square] ?? 0;
  return (
    pack("tile", quarters, mask, water.distance[square] === DRY ? 0 : mask, wallsOf(board.grid, square)) |
    (game.locked[square] ? LOCKED : 0) |
    (fault & LOOP ? LOOPED : 0) |
    (fault & ISLAND ? CUT_OFF : 0) |
    (square === game.source && board.mode === "net" ? SPRING : 0)
  );
}

/** What stands just off the board, beyond `side` of a square on its edge. */
export function rimLookOf(scene: Scene, square: Square, side: Side, quarters: number): Look {
  const facing = opposite(side);
  if (scene.family === "laying") {
    const { grid, wet } = scene.game;
    const flows = wet[square] & side && wet[beyond(grid, square, side)] & facing;
    return tunnelMouths(grid, square) & side ? pack("tunnel", quarters, facing, flows ? facing : 0) : NOTHING;
  }
  const { board, game } = scene;
  if (board.mode === "net") {
    if (!board.grid.wrap) return NOTHING;
    return lookOf(scene, beyond(board.grid, square, side), quarters) | (turn(facing, quarters) << ECHO_SHIFT);
  }
  if (side === NORTH && square === board.tap) return pack("tap", quarters, facing, facing);
  if (side !== SOUTH || square !== drainSquare(board)) return NOTHING;
  return pack("outfall", quarters, facing, game.solved || board !== game.board ? facing : 0);
}

/** How far the frame stands out from the board, in squares: across the board, and up and down it. */
export function rimOf(scene: Scene): readonly [number, number] {
  const thin = 0.12;
  if (scene.family === "laying") return scene.game.grid.wrap ? [0.36, 0.36] : [thin, thin];
  if (scene.board.mode === "tap") return [thin, 1];
  return scene.board.grid.wrap ? [ECHO_DEPTH, ECHO_DEPTH] : [thin, thin];
}

export const ECHO_DEPTH = 0.4;
