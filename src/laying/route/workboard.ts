import { NOWHERE, neighbour, type Square } from "../../pipes/grid.ts";
import { CROSS, edgeOf, limbCount, type Mask, opposite, SIDES, type Side } from "../../pipes/side.ts";
import { exitOf } from "../flow.ts";
import { PIPES, type Piece } from "../piece.ts";
import { mustFill, type Placing, type RouteBoard } from "./board.ts";

/** A set of shapes, with bit `mask` set for each. */
export type Shapes = number;

export function shapesOf(masks: readonly Mask[]): Shapes {
  return masks.reduce((shapes, mask) => shapes | (1 << mask), 0);
}

export function masksIn(shapes: Shapes): Mask[] {
  return PIPES.filter((mask) => shapes & (1 << mask));
}

export const EVERY_SHAPE = shapesOf(PIPES);
export const TWO_ENDED = EVERY_SHAPE & ~(1 << CROSS);

/** The shapes that have all of some sides and none beyond some others, at `allowed * 16 + needed`. */
const FITTING = Uint16Array.from({ length: 256 }, (_, sides) =>
  shapesOf(PIPES.filter((mask) => !(mask & ~(sides >> 4)) && !(sides & 15 & ~mask))),
);

/** One side of one square, as the square times four plus the side's place. */
export type Opening = number;

export function openingAt(square: Square, side: Mask): Opening {
  return square * 4 + edgeOf(side);
}

/** A run of joined pipe, as it is found by following it one way. */
export interface Strand {
  /** Where it comes out into an empty square, or what else it comes to. */
  readonly end: Opening | "source" | "drain" | "loop" | "leak";
  /** Whether anything on it says that the water goes the way that it was followed, or the other way. */
  readonly onward: boolean;
  readonly backward: boolean;
  /** How many pipes long it is. A cross counts each time. */
  readonly length: number;
}

/** A board that a solver lays pieces on and lifts them from, kept in the form that its questions need. */
export class Workboard {
  readonly pieces: readonly Piece[];
  /** The square that each opening faces. */
  readonly facing: Int32Array;
  readonly masks: Uint8Array;
  readonly empty: Uint8Array;
  /** For each square, the sides at which something points at it, and those of them that a piece there has to meet. */
  readonly offered: Uint8Array;
  readonly needed: Uint8Array;
  /** The sides at which a piece there could be open. */
  readonly allowed: Uint8Array;
  /** How many of each shape the tray has, by mask. */
  readonly stock = new Int32Array(16);
  /** The shapes that it has any of. */
  inStock: Shapes = 0;
  left: number;
  /** The pieces laid so far, in order. */
  readonly laid: Placing[] = [];
  readonly drains: number;
  /** How many pipes long the finished line is. */
  readonly lineLength: number;

  constructor({ grid, pieces, tray }: RouteBoard) {
    const count = pieces.length;
    this.pieces = pieces;
    this.facing = new Int32Array(count * 4);
    this.masks = new Uint8Array(count);
    this.empty = new Uint8Array(count);
    this.offered = new Uint8Array(count);
    this.needed = new Uint8Array(count);
    this.allowed = new Uint8Array(count);
    this.left = tray.length;
    this.drains = pieces.filter(({ kind }) => kind === "drain").length;
    let sides = 0;
    for (const mask of tray) {
      this.restock(mask, 1);
      sides += limbCount(mask);
    }
    for (let square = 0; square < count; square++) {
      const piece = pieces[square];
      this.masks[square] = piece.mask;
      this.empty[square] = piece.kind === "empty" ? 1 : 0;
      if (mustFill(piece)) sides += limbCount(piece.mask);
      for (let edge = 0; edge < 4; edge++) {
        const next = neighbour(grid, square, SIDES[edge]);
        // A tunnel one square long leads nowhere.
        this.facing[square * 4 + edge] = next === square ? NOWHERE : next;
      }
    }
    this.lineLength = sides / 2;
    for (let square = 0; square < count; square++) this.tellNeighbours(square);
  }

  lay(square: Square, mask: Mask): void {
    this.laid.push({ square, mask });
    this.masks[square] = mask;
    this.empty[square] = 0;
    this.left--;
    this.restock(mask, -1);
    this.tellNeighbours(square);
  }

  /** Lifts pieces, the last first, until only so many are laid. */
  rewind(count: number): void {
    while (this.laid.length > count) {
      const { square, mask } = this.laid.pop() as Placing;
      this.masks[square] = 0;
      this.empty[square] = 1;
      this.left++;
      this.restock(mask, 1);
      this.tellNeighbours(square);
    }
  }

  /** The shapes that would agree with all of a square's neighbours, whether or not the tray has them. */
  fitting(square: Square): Shapes {
    return FITTING[this.allowed[square] * 16 + this.needed[square]];
  }

  /** Whether a square is empty and has a pipe pointing at it, so that some piece must go there. */
  isGap(square: Square): boolean {
    return this.empty[square] === 1 && this.needed[square] !== 0;
  }

  gaps(): Square[] {
    const gaps: Square[] = [];
    for (let square = 0; square < this.empty.length; square++) if (this.isGap(square)) gaps.push(square);
    return gaps;
  }

  /** Follows the pipe that lies beyond one side of a square. */
  follow(start: Square, first: Side): Strand {
    let onward = false;
    let backward = false;
    for (let from = start, exit = first, length = 0; ; length++) {
      const square = this.facing[openingAt(from, exit)];
      const entry = opposite(exit);
      if (square === NOWHERE) return { end: "leak", onward, backward, length };
      if (this.empty[square]) return { end: openingAt(square, entry), onward, backward, length };
      if (!(this.masks[square] & entry)) return { end: "leak", onward, backward, length };
      const { kind, outlet } = this.pieces[square];
      if (kind === "source") return { end: kind, onward, backward: true, length };
      if (kind === "drain") return { end: kind, onward: true, backward, length };
      from = square;
      exit = exitOf(this.masks[square], entry);
      onward ||= outlet === exit;
      backward ||= outlet === entry;
      if (from === start && exit === first) return { end: "loop", onward, backward, length };
    }
  }

  private restock(mask: Mask, change: number): void {
    this.stock[mask] += change;
    this.inStock = this.stock[mask] > 0 ? this.inStock | (1 << mask) : this.inStock & ~(1 << mask);
  }

  private tellNeighbours(square: Square): void {
    // Of several drains, any one may go unused.
    const optional = this.drains > 1 && this.pieces[square].kind === "drain";
    for (let edge = 0; edge < 4; edge++) {
      const next = this.facing[square * 4 + edge];
      if (next === NOWHERE) continue;
      const side = 1 << (edge ^ 2);
      const points = this.masks[square] & (1 << edge);
      this.offered[next] = points ? this.offered[next] | side : this.offered[next] & ~side;
      if (!optional) this.needed[next] = (this.needed[next] & ~side) | (this.offered[next] & side);
      this.allowed[next] = points || this.empty[square] ? this.allowed[next] | side : this.allowed[next] & ~side;
    }
  }
}
