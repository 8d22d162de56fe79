import type { Mode } from "../game/families.ts";
import type { LayingScene, Scene } from "../game/scene.ts";
import type { Piece } from "../laying/piece.ts";
import { tunnelMouths } from "../laying/tunnels.ts";
import type { Grid, Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import { rowsOf } from "../pipes/rows.ts";
import { CROSS, type Mask, shapeOf, sideName, sidesOf } from "../pipes/side.ts";
import { tileParts } from "./tile-names.ts";
import { PLAYERS } from "./versus.ts";

export const MODE_NAMES: Record<Mode, string> = {
  rush: "Rush",
  campaign: "Campaign",
  duel: "Duel",
  route: "Route",
  tap: "Tap",
  net: "Net",
};

function sideNames(mask: Mask): string {
  return sidesOf(mask).map(sideName).join(" ");
}

/** A program always goes by a name that says so. */
export function botName(name: string): string {
  return `${name} (bot)`;
}

/** Such as "elbow north east". */
export function maskName(mask: Mask): string {
  return mask === 0 || mask === CROSS ? shapeOf(mask) : `${shapeOf(mask)} ${sideNames(mask)}`;
}

/** Such as "bonus elbow". */
export function pieceName({ kind, mask, fallen }: Piece): string {
  if (fallen) return "rock";
  if (kind === "pipe") return shapeOf(mask);
  return kind === "fixed" || kind === "bonus" || kind === "one-way" ? `${kind} ${shapeOf(mask)}` : kind;
}

/** As a screen reader counts a grid: from one. */
export function squarePlace(grid: Grid, square: Square): string {
  const { rowOf, columnOf } = rowsOf(meshOf(grid));
  return `row ${rowOf[square] + 1}, column ${columnOf[square] + 1}`;
}

/** What a square holds, for someone who cannot see it. */
export function squareName(scene: Scene, square: Square): string {
  const parts = scene.family === "laying" ? pieceParts(scene, square) : tileParts(scene, square);
  return parts.filter(Boolean).join(", ");
}

function pieceParts({ game }: LayingScene, square: Square) {
  const piece = game.pieces[square];
  const { mask, outlet } = piece;
  const wet = piece.kind === "source" ? 0 : game.wet[square];
  const tunnel = tunnelMouths(game.grid, square);
  return [
    mask && mask !== CROSS ? `${pieceName(piece)} ${sideNames(mask)}` : pieceName(piece),
    outlet && `flows ${sideName(outlet)}`,
    wet && (wet === mask ? "wet" : `wet ${sideNames(wet)}`),
    piece.owner !== undefined && PLAYERS[piece.owner],
    tunnel && `tunnel ${sideNames(tunnel)}`,
  ];
}
