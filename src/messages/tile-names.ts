import type { TurningScene } from "../game/scene.ts";
import { type Grid, type Square, wallsOf } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import { CROSS, limbCount, type Mask, shapeOf } from "../pipes/side.ts";
import { ISLAND, LOOP } from "../turning/net/faults.ts";
import { DRY, drainSquare } from "../turning/water.ts";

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
  const sides = compassNames(grid, square, mask);
  if (!grid.tiling) return mask === 0 || mask === CROSS ? shapeOf(mask) : `${shapeOf(mask)} ${sides}`;
  const { polygon, edges } = meshOf(grid).slotOf(square);
  const [first, second, third] = edges.filter(({ side }) => mask & side);
  const pair = second && (second.bearing - first.bearing === 180 ? "straight" : "bend");
  return `${polygon}, ${third ? `${limbCount(mask)}-way` : (pair ?? "stub")} ${sides}`;
}

/** What there is to say of a tile, with a gap for each thing that is not so. */
export function tileParts({ game, board, water, faults, clashes, marks }: TurningScene, square: Square) {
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
