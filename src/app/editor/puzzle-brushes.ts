import { type Grid, NOWHERE, type Square } from "../../pipes/grid.ts";
import { type Mesh, meshOf } from "../../pipes/mesh.ts";
import { limbCount, type Mask, NORTH, SOUTH } from "../../pipes/side.ts";
import type { Puzzle, TapBoard, Tiles } from "../../turning/board.ts";
import { drainSquare } from "../../turning/water.ts";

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
    return board.mode === "tap" ? withEnd(board, brush === "tap" ? "tap" : "drain", last % board.grid.width) : board;
  }
  const crossed = trail.flatMap((square, at) => edgeBetween(mesh, square, trail[at + 1]));
  if (brush === "wall") return { ...board, grid: withWalls(board.grid, crossed) };
  const tiles = board.tiles.slice();
  if (brush === "join" && trail.length > 1) setAlike(mesh, tiles, crossed);
  else {
    const paint = { join: nextShape, turn, outline: addTile, erase: removeTile }[brush];
    for (const square of new Set(trail)) paint(mesh, tiles, square);
  }
  const painted = { ...board, tiles };
  return painted.mode === "tap" && brush === "join" && trail.length > 1
    ? joinedToEnds(painted, board.tiles, trail)
    : painted;
}

const END_SIDES = { tap: NORTH, drain: SOUTH };

type End = keyof typeof END_SIDES;

function squareOfEnd(board: TapBoard, end: End): Square {
  return end === "tap" ? board.tap : drainSquare(board);
}

/** Moves the tap or the drain. A dead end that it comes to is opened to meet it. */
function withEnd(board: TapBoard, end: End, column: number): TapBoard {
  const moved = { ...board, [end]: column };
  return limbCount(board.tiles[squareOfEnd(moved, end)]) === 1 ? opened(moved, end) : moved;
}

function opened(board: TapBoard, end: End): TapBoard {
  const square = squareOfEnd(board, end);
  return { ...board, tiles: board.tiles.with(square, board.tiles[square] | END_SIDES[end]) };
}

/**
 * A stroke joins only one tile to the next, which would leave a route capped at both ends. So where the tap or the drain
 * had no tile `before`, it is joined to a stroke that passes it, or else moved to where the stroke ends on its row.
 */
function joinedToEnds(drawn: TapBoard, before: Tiles, trail: readonly Square[]): TapBoard {
  const { width } = drawn.grid;
  return (["tap", "drain"] as const).reduce((board, end) => {
    const own = squareOfEnd(board, end);
    if (before[own]) return board;
    if (trail.includes(own)) return board.tiles[own] ? opened(board, end) : board;
    const tip = [trail[0], trail[trail.length - 1]].find(
      (square) => Math.floor(square / width) === Math.floor(own / width) && limbCount(board.tiles[square]) === 1,
    );
    return tip === undefined ? board : withEnd(board, end, tip % width);
  }, drawn);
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
