import type { Scene, TurningScene } from "../../game/scene.ts";
import type { Piece } from "../../laying/piece.ts";
import { tunnelMouths } from "../../laying/tunnels.ts";
import { beyond, type Square, wallsOf } from "../../pipes/grid.ts";
import { type Mask, NORTH, opposite, type Side, SOUTH, turn } from "../../pipes/side.ts";
import { ISLAND, LOOP } from "../../turning/net/faults.ts";
import { DRY, drainSquare } from "../../turning/water.ts";
import { type Look, lookFor, NOTHING, type TileAppearance } from "./appearance.ts";

export type { Look };

/** Finding a look is too slow to do for every square of a big board on every move. */
const pieceLooks = new WeakMap<Piece, Look[]>();
const tileLooks = new Map<number, Look>();

/** A piece on a screen turned by some quarters. `wet` is the sides that water has reached. */
export function pieceLook(piece: Piece, quarters: number, wet: Mask = 0): Look {
  const known = pieceLooks.get(piece) ?? [];
  pieceLooks.set(piece, known);
  known[wet * 4 + quarters] ??= lookFor({
    ...piece,
    mask: turn(piece.mask, quarters),
    outlet: piece.outlet && turn(piece.outlet, quarters),
    wet: turn(wet, quarters),
  });
  return known[wet * 4 + quarters];
}

function tileLook(scene: TurningScene, square: Square, quarters: number, dry: boolean, echo?: Side): Look {
  const { game, board, water, faults } = scene;
  const fault = faults?.[square] ?? 0;
  const tile: TileAppearance = {
    kind: "tile",
    mask: turn(board.tiles[square], quarters),
    wet: !dry && water.distance[square] !== DRY,
    walls: turn(wallsOf(board.grid, square), quarters),
    locked: game.locked[square] !== 0,
    looped: (fault & LOOP) !== 0,
    cutOff: (fault & ISLAND) !== 0,
    spring: square === game.source && board.mode === "net",
    echo,
  };
  const flags = +tile.wet | (+tile.locked << 1) | (+tile.spring << 2) | (fault << 3);
  const key = tile.mask | (tile.walls << 4) | ((echo ?? 0) << 8) | (flags << 12);
  const look = tileLooks.get(key) ?? lookFor(tile);
  tileLooks.set(key, look);
  return look;
}

/** While these stay the very same, so does every square's look. */
export function sourcesOfLooks(scene: Scene): unknown[] {
  return scene.family === "laying"
    ? [scene.game.pieces, scene.game.wet]
    : [scene.board, scene.water, scene.game.locked];
}

/** `unfilled` is the sides that are wet by the rules, but that the water on the screen has yet to reach. */
export function lookOf(scene: Scene, square: Square, quarters: number, unfilled: Mask = 0): Look {
  if (scene.family === "turning") return tileLook(scene, square, quarters, unfilled !== 0);
  return pieceLook(scene.game.pieces[square], quarters, scene.game.wet[square] & ~unfilled);
}

/** What stands just off the board, beyond `side` of a square on its edge. */
export function rimLookOf(scene: Scene, square: Square, side: Side, quarters: number): Look {
  const facing = turn(opposite(side), quarters);
  if (scene.family === "laying") {
    const { grid, wet } = scene.game;
    const flows = wet[square] & side && wet[beyond(grid, square, side)] & opposite(side);
    return tunnelMouths(grid, square) & side ? lookFor({ kind: "tunnel", facing, wet: flows !== 0 }) : NOTHING;
  }
  const { board, game } = scene;
  if (board.mode === "net") {
    return board.grid.wrap ? tileLook(scene, beyond(board.grid, square, side), quarters, false, facing) : NOTHING;
  }
  if (side === NORTH && square === board.tap) return lookFor({ kind: "tap", facing, wet: true });
  if (side !== SOUTH || square !== drainSquare(board)) return NOTHING;
  return lookFor({ kind: "outfall", facing, wet: game.solved || board !== game.board });
}

/** How far the frame stands out from the board, in squares: across the board, and up and down it. */
export function rimOf(scene: Scene): readonly [number, number] {
  const thin = 0.12;
  if (scene.family === "laying") return scene.game.grid.wrap ? [0.36, 0.36] : [thin, thin];
  if (scene.board.mode === "tap") return [thin, 1];
  return scene.board.grid.wrap ? [ECHO_DEPTH, ECHO_DEPTH] : [thin, thin];
}

export const ECHO_DEPTH = 0.4;
