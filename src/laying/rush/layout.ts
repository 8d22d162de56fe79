import { area, type Grid, NOWHERE, neighbour, reachFrom, type Square, squareAt, stepsApart } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { CROSS, EAST, HORIZONTAL, SIDES, type Side, sidesOf, VERTICAL, WEST } from "../../pipes/side.ts";
import type { Level } from "../level.ts";
import { BLOCKED, EMPTY, type Kind, type Piece } from "../piece.ts";
import { tunnelledGrid, tunnelMouths } from "../tunnels.ts";

const RUSH_SIZE = { width: 10, height: 7 };

/** A drain is at least this many steps from the source. */
const DRAIN_DISTANCE = 5;

/** What a stage of Rush or an arena puts on its board. */
export interface Ground {
  /** A wall down the middle, and what stands in each of its gaps. */
  readonly wall?: readonly ("pump" | "one-way")[];
  /** How many rows have their ends joined. */
  readonly tunnels?: number;
  /** How many of each kind are scattered about. */
  readonly pieces?: Partial<Record<Kind, number>>;
}

/** A board while it is being laid out. */
interface Draft {
  readonly grid: Grid;
  readonly pieces: Piece[];
  readonly source: Square;
  /** The column of the wall, if there is one. */
  readonly wall?: number;
}

/** Lays out a stage at random. Nothing is put where it would cut a square off, make a dead end or face an obstacle. */
export function layOut(stage: Ground, random: Random): Pick<Level, "grid" | "pieces"> {
  const rows = random.shuffle([...Array(RUSH_SIZE.height).keys()]).slice(0, stage.tunnels ?? 0);
  const grid = tunnelledGrid(RUSH_SIZE, { rows, columns: [] });
  const pieces = Array<Piece>(area(grid)).fill(EMPTY);
  const wall = stage.wall && 4 + random.below(2);
  if (wall) buildWall(stage, pieces, wall, random);
  const draft = { grid, pieces, wall, source: placeSource(pieces, wall, random) };
  for (const [kind, count] of Object.entries(stage.pieces ?? {})) {
    for (let placed = 0; placed < count; placed++) scatter(draft, kind as Kind, random);
  }
  return { grid, pieces };
}

/** The source is on the wall's wider side. */
function isBeyond(wall: number, x: number): boolean {
  return wall === 5 ? x >= wall : x <= wall;
}

function buildWall({ wall: gates = [] }: Ground, pieces: Piece[], wall: number, random: Random): void {
  for (let y = 0; y < RUSH_SIZE.height; y++) pieces[squareAt(RUSH_SIZE, wall, y)] = BLOCKED;
  const rows = random.shuffle([1, 3, 5]);
  const [out, back]: Side[] = wall === 5 ? [EAST, WEST] : [WEST, EAST];
  for (const [gate, kind] of gates.entries()) {
    const outlet = kind === "one-way" && { outlet: gate % 2 ? back : out };
    pieces[squareAt(RUSH_SIZE, wall, rows[gate])] = { kind, mask: HORIZONTAL, ...outlet };
  }
}

/** Off the border, with bare board all round it, and room for the first pipe to go straight on. */
function placeSource(pieces: Piece[], wall: number | undefined, random: Random): Square {
  const plain = { ...RUSH_SIZE, wrap: false };
  const isBare = (square: Square) => pieces[square] === EMPTY;
  const source = random.pick(
    [...pieces.keys()].filter(
      (square) =>
        !(wall && isBeyond(wall, square % plain.width)) &&
        SIDES.every((side) => isBare(neighbour(plain, square, side))),
    ),
  );
  const roomy = (side: Side) => isBare(neighbour(plain, neighbour(plain, source, side), side));
  pieces[source] = { kind: "source", mask: random.pick(SIDES.filter(roomy)) };
  return source;
}

function scatter(draft: Draft, kind: Kind, random: Random): void {
  const { grid, pieces } = draft;
  const regions = regionsOf(draft);
  for (const square of random.shuffle([...pieces.keys()])) {
    if (pieces[square] !== EMPTY || !suits(draft, kind, square)) continue;
    pieces[square] = pieceOf(kind, random);
    const near = [square, ...SIDES.map((side) => neighbour(grid, square, side)).filter((next) => next !== NOWHERE)];
    if (near.every((other) => isClear(draft, other)) && regionsOf(draft) === regions) return;
    pieces[square] = EMPTY;
  }
}

function pieceOf(kind: Kind, random: Random): Piece {
  if (kind === "blocked") return BLOCKED;
  if (kind === "fixed") return { kind, mask: CROSS };
  return { kind, mask: random.pick(kind === "drain" ? SIDES : [HORIZONTAL, VERTICAL]) };
}

/** The source's surroundings and the tunnels stay bare, and what is worth going for lies over the wall. */
function suits({ grid, pieces, source, wall }: Draft, kind: Kind, square: Square): boolean {
  const distance = stepsApart(grid, square, source);
  const facing = pieces[source].mask as Side;
  if (distance === 1 || square === neighbour(grid, neighbour(grid, source, facing), facing)) return false;
  if (tunnelMouths(grid, square) || (kind === "drain" && distance < DRAIN_DISTANCE)) return false;
  return !wall || (kind !== "drain" && kind !== "bonus") || isBeyond(wall, square % grid.width);
}

/** Whether a bare square has a way in and a way out, or a piece has bare board at every opening. */
function isClear({ grid, pieces }: Draft, square: Square): boolean {
  const isBare = (side: Side) => pieces[neighbour(grid, square, side)] === EMPTY;
  return pieces[square] === EMPTY ? SIDES.filter(isBare).length >= 2 : sidesOf(pieces[square].mask).every(isBare);
}

/** Into how many parts the bare squares fall. */
function regionsOf({ grid, pieces }: Draft): number {
  const left = new Set([...pieces.keys()].filter((square) => pieces[square] === EMPTY));
  let regions = 0;
  for (const start of left) {
    regions++;
    for (const square of reachFrom(grid, start, (next) => left.has(next)).keys()) left.delete(square);
  }
  return regions;
}
