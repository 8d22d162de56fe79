// What things are called: modes, players, keys, and whatever a square holds.

import type { Mode } from "../game/families.ts";
import type { LayingScene, Scene, TurningScene } from "../game/scene.ts";
import type { Pair } from "../laying/pair.ts";
import type { Piece } from "../laying/piece.ts";
import { tunnelMouths } from "../laying/tunnels.ts";
import { type Grid, type Square, wallsOf } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import { rowsOf } from "../pipes/rows.ts";
import { CROSS, limbCount, type Mask, shapeOf, sideName, sidesOf } from "../pipes/side.ts";
import { ISLAND, LOOP } from "../turning/net/faults.ts";
import { DRY, drainSquare } from "../turning/water.ts";
import { capitalised } from "./figures.ts";

export const MODE_NAMES: Record<Mode, string> = {
  rush: "Rush",
  campaign: "Campaign",
  duel: "Duel",
  route: "Route",
  tap: "Tap",
  net: "Net",
};

export const YOU = "You";

/** A player, as a sentence needs them. The one person at this machine is spoken to, and the others are spoken of. */
export interface Named {
  readonly name: string;
  readonly you?: boolean;
}

export function whose({ name, you }: Named): string {
  return you ? "Your" : `${name}'s`;
}

export const PLAYERS: Pair<string> = ["Player 1", "Player 2"];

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

export const MARK_NAMES = { joined: "joined", apart: "not joined" };

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** A tile's sides by the compass, on any tiling. No two sides of a tile are nearest to the same point. */
export function compassNames(grid: Grid, square: Square, sides: Mask): string {
  const edges = meshOf(grid)
    .slotOf(square)
    .edges.filter(({ side }) => sides & side);
  return edges.map(({ bearing }) => COMPASS[Math.round(bearing / 45) % COMPASS.length]).join(" ");
}

/** Such as "elbow north east", or "hexagon, 3-way north-east east west". */
function pipesName(grid: Grid, square: Square, mask: Mask): string {
  if (!grid.tiling) return maskName(mask);
  const { polygon, edges } = meshOf(grid).slotOf(square);
  const [first, second, third] = edges.filter(({ side }) => mask & side);
  const pair = second && (second.bearing - first.bearing === 180 ? "straight" : "bend");
  return `${polygon}, ${third ? `${limbCount(mask)}-way` : (pair ?? "stub")} ${compassNames(grid, square, mask)}`;
}

/** What there is to say of a tile, with a gap for each thing that is not so. */
function tileParts({ game, board, water, faults, clashes, marks }: TurningScene, square: Square) {
  const fault = faults?.[square] ?? 0;
  const at = (what: string, sides = 0) => sides && `${what} ${compassNames(board.grid, square, sides)}`;
  return [
    pipesName(board.grid, square, board.tiles[square]),
    water.distance[square] !== DRY && "wet",
    game.locked[square] && "locked",
    square === game.source && (board.mode === "tap" ? "under the tap" : "source"),
    board.mode === "tap" && square === drainSquare(board) && "over the drain",
    at("wall", wallsOf(board.grid, square)),
    at(`marked ${MARK_NAMES.joined}`, marks?.joined[square]),
    at(`marked ${MARK_NAMES.apart}`, marks?.apart[square]),
    fault & LOOP && "in a loop",
    fault & ISLAND && "cut off",
    at("clashes", clashes?.[square]),
  ];
}

/** A key as it is printed on the keyboard. */
export function keyName(key: string): string {
  const named = key.replace(" ", "Space").replace("Escape", "Esc").replace("Arrow", "");
  return named.replace(/(?<=^|\+)\p{L}$/u, capitalised);
}

/** A pad with no standard mapping has numbers for its first twelve buttons. `index` is -1 on a standard pad. */
export function buttonName(input: string, index: number): string {
  return index >= 0 && index < 12 ? `Button ${index + 1}` : input;
}

/** In a server's replays, someone who has deleted themselves. */
export const FORMER_PLAYER = "Former player";
