import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { EDGE_MASK, PORT_BITS } from "../../pipes/port.ts";
import { limbCount } from "../../pipes/side.ts";
import type { Difficulty, Tiles } from "../board.ts";
import { sideAt } from "./graph.ts";
import { Notes } from "./notes.ts";
import { reasonAtOnce } from "./reason.ts";
import { isSettled, knownSides } from "./ways.ts";

const LARGEST_PATCH = 512;

/** The tiles round a sticking point as a small puzzle of their own, to try changes on whatever the board's size. */
export class Patch {
  private size = 0;
  /** The board's square for each of its tiles, nearest first. */
  private readonly squares = new Int32Array(LARGEST_PATCH);
  /** For each of the board's squares, its place in `squares` counting from 1, or 0. */
  private readonly places: Uint16Array;
  private readonly links = new Int32Array(LARGEST_PATCH << PORT_BITS);
  private readonly sides = new Uint8Array(LARGEST_PATCH);
  private readonly barred = new Uint8Array(LARGEST_PATCH);
  /** For each tile, the sides that lead out of the patch and that the board's solver had already worked out. */
  private readonly given = new Uint8Array(LARGEST_PATCH);
  private readonly tiles = new Uint8Array(LARGEST_PATCH);
  private readonly notes = new Notes({ links: this.links, sides: this.sides, barred: this.barred });
  /** The squares that were in the last `doubt`, nearest first. */
  doubtful: Square[] = [];

  constructor(private readonly whole: Notes) {
    this.places = new Uint16Array(whole.ways.length);
  }

  /** Takes so many tiles round a square, and what the board's solver knows by now of the sides that lead out. */
  open(centre: Square, size: number): void {
    this.clear();
    this.add(centre);
    for (let at = 0; at < this.size; at++) this.link(at, Math.min(size, LARGEST_PATCH));
  }

  /** Takes just these squares, in this order. */
  openOn(squares: readonly Square[]): void {
    this.clear();
    for (const square of squares) this.add(square);
    for (let at = 0; at < this.size; at++) this.link(at, 0);
  }

  private clear(): void {
    while (this.size > 0) this.places[this.squares[--this.size]] = 0;
  }

  private add(square: Square): void {
    this.squares[this.size++] = square;
    this.places[square] = this.size;
  }

  private link(at: number, most: number): void {
    const { graph, ways } = this.whole;
    const square = this.squares[at];
    this.sides[at] = graph.sides[square];
    this.barred[at] = graph.barred[square];
    this.given[at] = 0;
    for (let edge = 0; 1 << edge <= this.sides[at]; edge++) {
      this.links[(at << PORT_BITS) | edge] = NOWHERE;
      if (this.barred[at] & (1 << edge)) continue;
      const port = graph.links[(square << PORT_BITS) | edge];
      const next = port >> PORT_BITS;
      if (!this.places[next] && this.size < most) this.add(next);
      const place = this.places[next] - 1;
      if (place >= 0) this.links[(at << PORT_BITS) | edge] = (place << PORT_BITS) | (port & EDGE_MASK);
      else if (knownSides(ways[next]) & sideAt(port)) this.given[at] |= 1 << edge;
    }
  }

  get centre(): Square {
    return this.squares[0];
  }

  get effort(): number {
    return this.notes.effort;
  }

  has(square: Square): boolean {
    return this.places[square] !== 0;
  }

  /**
   * Reasons about the patch as a solved board now has it, and counts the sides that are left unknown. Tiles that the
   * board's solver has yet to settle are another sticking point's, and do not count.
   */
  doubt(board: Tiles, limit: Difficulty): number {
    const { size, squares, whole } = this;
    const notes = this.notesOn(board, whole.groups.tiles);
    reasonAtOnce(notes, limit);
    let unknown = 0;
    this.doubtful = [];
    for (let at = 0; at < size; at++) {
      if (isSettled(notes.ways[at]) || !isSettled(whole.ways[squares[at]])) continue;
      unknown += limbCount(this.sides[at] & ~knownSides(notes.ways[at]));
      this.doubtful.push(squares[at]);
    }
    return unknown;
  }

  /** Fresh notes on the patch as a solved board now has it, in a network of `count` tiles. They last until the next. */
  notesOn(board: Tiles, count: number): Notes {
    const { size, squares, tiles, notes, given } = this;
    for (let at = 0; at < size; at++) tiles[at] = board[squares[at]];
    notes.start(tiles, count, true, size);
    for (let at = 0; at < size; at++) if (given[at]) notes.fix(at, given[at], tiles[at]);
    return notes;
  }
}
