import { type Grid, NOWHERE, type Square } from "../../pipes/grid.ts";
import { type Mesh, meshOf } from "../../pipes/mesh.ts";
import { limbCount, type Mask } from "../../pipes/side.ts";
import type { Puzzle } from "../../turning/board.ts";

export const NET_BRUSHES = ["join", "turn", "outline", "wall", "erase"] as const;
export const TAP_BRUSHES = ["join", "turn", "tap", "outlet", "erase"] as const;

export type PuzzleBrush = (typeof NET_BRUSHES | typeof TAP_BRUSHES)[number];

/** A side of a tile. */
type Edge = readonly [square: Square, side: Mask];

/** A puzzle after a brush has been drawn along a trail of tiles. A trail of one tile is a click. */
export function paintPuzzle(board: Puzzle, brush: PuzzleBrush, trail: readonly Square[]): Puzzle {
  const mesh = meshOf(board.grid);
  const last = trail[trail.length - 1];
  if (brush === "tap" || brush === "outlet") {
    return { ...board, [brush === "tap" ? "tap" : "drain"]: last % board.grid.width };
  }
  const crossed = trail.flatMap((square, at) => edgeBetween(mesh, square, trail[at + 1]));
  if (brush === "wall") return { ...board, grid: withWalls(board.grid, crossed) };
  const tiles = board.tiles.slice();
  if (brush === "join" && trail.length > 1) setAlike(mesh, tiles, crossed);
  else {
    const paint = { join: nextShape, turn, outline: addTile, erase: removeTile }[brush];
    for (const square of new Set(trail)) paint(mesh, tiles, square);
  }
  return { ...board, tiles };
}

function edgeBetween(mesh: Mesh, square: Square, other: Square | undefined): Edge[] {
  const edge = mesh.slotOf(square).edges.find(({ side }) => mesh.beyond(square, side) === other);
  return edge ? [[square, edge.side]] : [];
}

/** Sets or clears a bit on both sides of an edge. */
export function setEdge(mesh: Mesh, masks: Uint8Array, [square, side]: Edge, on: boolean): void {
  const other = mesh.beyond(square, side);
  if (other === NOWHERE) return;
  for (const [at, bit] of [
    [square, side],
    [other, mesh.opposite(square, side)],
  ]) {
    masks[at] = on ? masks[at] | bit : masks[at] & ~bit;
  }
}

/** A stroke that starts on an edge that is set clears all that it crosses, and any other sets them. */
function setAlike(mesh: Mesh, masks: Uint8Array, edges: readonly Edge[]): void {
  if (edges.length === 0) return;
  const [[square, side]] = edges;
  const isSet = masks[square] & side && masks[mesh.beyond(square, side)] & mesh.opposite(square, side);
  for (const edge of edges) setEdge(mesh, masks, edge, !isSet);
}

function withWalls(grid: Grid, edges: readonly Edge[]): Grid {
  const { walls: before, ...bare } = grid;
  const mesh = meshOf(grid);
  const walls = before?.slice() ?? new Uint8Array(mesh.count);
  setAlike(mesh, walls, edges);
  return walls.some(Boolean) ? { ...bare, walls } : bare;
}

function turn(mesh: Mesh, tiles: Uint8Array, square: Square): void {
  tiles[square] = mesh.turn(square, tiles[square], 1);
}

/** Goes through a tile's shapes, from the fewest limbs to the most. */
function nextShape(mesh: Mesh, tiles: Uint8Array, square: Square): void {
  const { all, edges } = mesh.slotOf(square);
  const shapeOf = (mask: Mask) => Math.min(...edges.map((_, steps) => mesh.turn(square, mask, steps)));
  const shapes = [...new Set(Array.from({ length: all }, (_, index) => shapeOf(index + 1)))];
  shapes.sort((one, other) => limbCount(one) - limbCount(other));
  tiles[square] = shapes[(shapes.indexOf(shapeOf(tiles[square])) + 1) % shapes.length];
}

/** A new tile joins a neighbour, so that an outline drawn in one piece is already a network. */
function addTile(mesh: Mesh, tiles: Uint8Array, square: Square): void {
  if (tiles[square]) return;
  const { edges } = mesh.slotOf(square);
  const joined = edges.find(({ side }) => tiles[mesh.neighbour(square, side)]);
  if (joined) setEdge(mesh, tiles, [square, joined.side], true);
  else tiles[square] = edges[0].side;
}

/** Its neighbours lose their limbs to it, unless that would leave one with none, which would make it a hole too. */
function removeTile(mesh: Mesh, tiles: Uint8Array, square: Square): void {
  for (const { side } of mesh.slotOf(square).edges) {
    const other = mesh.beyond(square, side);
    if (other !== NOWHERE && tiles[square] & side)
      tiles[other] = tiles[other] & ~mesh.opposite(square, side) || tiles[other];
  }
  tiles[square] = 0;
}
