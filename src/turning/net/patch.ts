import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { EDGE_MASK, PORT_BITS } from "../../pipes/mesh.ts";
import { limbCount } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import type { Difficulty, Tiles } from "../board.ts";
import { sideAt } from "./graph.ts";
import { Notes } from "./notes.ts";
import { reason } from "./reason.ts";
import { isSettled, knownSides } from "./ways.ts";

const LARGEST_PATCH = 512;

/** The tiles round a sticking point as a small puzzle of their own, to try changes on whatever the board's size. */
export class Patch {
  /** The board's square for each of its tiles, nearest first. */
  readonly squares: Square[] = [];
  /** For each of the board's squares, its place in `squares` counting from 1, or 0. */
  private readonly places: Uint16Array;
  private readonly links = new Int32Array(LARGEST_PATCH << PORT_BITS);
  private readonly sides = new Uint8Array(LARGEST_PATCH);
  private readonly barred = new Uint8Array(LARGEST_PATCH);
  /** For each tile, the sides that lead out of the patch and that the board's solver had already worked out. */
  private readonly given = new Uint8Array(LARGEST_PATCH);
  private readonly tiles = new Uint8Array(LARGEST_PATCH);
  private readonly notes = new Notes({ links: this.links, sides: this.sides, barred: this.barred });
  private unsettled: number[] = [];

  /** `count` is how many tiles the whole board has. */
  constructor(
    private readonly whole: Notes,
    private readonly count: number,
  ) {
    this.places = new Uint16Array(whole.ways.length);
  }

  /** Takes so many tiles round a square, and what the board's solver knows by now of the sides that lead out. */
  open(centre: Square, size: number): void {
    const { squares, places } = this;
    const { graph, ways } = this.whole;
    for (let at = 0; at < squares.length; at++) places[squares[at]] = 0;
    const most = Math.min(size, LARGEST_PATCH);
    squares.length = 0;
    places[centre] = squares.push(centre);
    for (let at = 0; at < squares.length; at++) {
      const square = squares[at];
      this.sides[at] = graph.sides[square];
      this.barred[at] = graph.barred[square];
      this.given[at] = 0;
      for (let edge = 0; 1 << edge <= graph.sides[square]; edge++) {
        this.links[(at << PORT_BITS) | edge] = NOWHERE;
        if (graph.barred[square] & (1 << edge)) continue;
        const port = graph.links[(square << PORT_BITS) | edge];
        const next = port >> PORT_BITS;
        if (!places[next] && squares.length < most) places[next] = squares.push(next);
        if (places[next]) this.links[(at << PORT_BITS) | edge] = ((places[next] - 1) << PORT_BITS) | (port & EDGE_MASK);
        else if (knownSides(ways[next]) & sideAt(port)) this.given[at] |= 1 << edge;
      }
    }
  }

  has(square: Square): boolean {
    return this.places[square] !== 0;
  }

  /**
   * Reasons about the patch as a solved board now has it, and counts the sides that are left unknown. Tiles that the
   * board's solver has yet to settle are another sticking point's, and do not count.
   */
  doubt(board: Tiles, limit: Difficulty): number {
    const { squares, tiles, notes, given } = this;
    for (let at = 0; at < squares.length; at++) tiles[at] = board[squares[at]];
    notes.start(tiles.subarray(0, squares.length), this.count, true);
    for (let at = 0; at < squares.length; at++) if (given[at]) notes.fix(at, given[at], tiles[at]);
    this.unsettled = finish(reason(notes, limit)).unsettled.filter((at) => isSettled(this.whole.ways[squares[at]]));
    return this.unsettled.reduce((sum, at) => sum + limbCount(this.sides[at] & ~knownSides(notes.ways[at])), 0);
  }

  /** The squares that were in the last `doubt`, nearest first. */
  doubtful(): Square[] {
    return this.unsettled.map((at) => this.squares[at]);
  }
}
