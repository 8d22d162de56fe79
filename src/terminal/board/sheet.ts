import type { Size } from "../../pipes/grid.ts";
import type { Side } from "../../pipes/side.ts";
import { asciiGlyph, boxGlyph, QUADRANTS } from "../glyphs.ts";
import { bold, type CellColour, COLOURS, RANK, style } from "../palette.ts";
import { type CellBox, type Cells, contains } from "../screen.ts";

/** How a stretch of pipe is drawn: a line, and on squares that are big enough a tube round it. */
export interface Stroke {
  readonly line: "light" | "heavy" | "double" | "dotted";
  readonly ink: CellColour;
  readonly tube?: CellColour;
}

interface Cell {
  all: number;
  heavy: number;
  double: number;
  dotted: number;
  ink: CellColour;
  sign?: { readonly glyph: string; readonly ink: CellColour; readonly paper?: CellColour };
}

/**
 * A part of the screen that is drawn in halves of a cell. Two squares may share the cell between them, each giving it
 * a limb or half a background, so a square of any size has its pipe in the middle.
 */
export class Sheet {
  private readonly cells: (Cell | undefined)[];
  /** The ranks of four colours a cell, in the order of QUADRANTS' bits. */
  private readonly quarters: Uint8Array;

  /** Whether pipes are painted as tubes, or are only lines. */
  readonly tubes: boolean;

  /** Tubes need shades, and squares of a `size` with room for them. Without one, pipes are lines. */
  constructor(
    readonly screen: Cells,
    private readonly box: CellBox,
    size?: Pick<Size, "height">,
  ) {
    this.tubes = screen.look.shaded && size !== undefined && size.height > 2;
    this.cells = new Array(box.width * box.height);
    this.quarters = new Uint8Array(this.cells.length * 4);
  }

  /** Colours the background between some edges, which are counted in half cells. */
  wash(left: number, top: number, right: number, bottom: number, colour: CellColour): void {
    if (!this.screen.look.shaded) return;
    const { box, quarters } = this;
    const rank = RANK[colour];
    const across = Math.min(right - 2 * box.x, 2 * box.width);
    const down = Math.min(bottom - 2 * box.y, 2 * box.height);
    for (let y = Math.max(0, top - 2 * box.y); y < down; y++) {
      for (let x = Math.max(0, left - 2 * box.x); x < across; x++) {
        const at = ((y >> 1) * box.width + (x >> 1)) * 4 + (y & 1) * 2 + (x & 1);
        if (rank > quarters[at]) quarters[at] = rank;
      }
    }
  }

  /** Draws from the middle of a cell to one of its sides. */
  limb(x: number, y: number, side: Side, { line, ink }: Stroke): void {
    const cell = this.cell(x, y);
    if (!cell) return;
    cell.all |= side;
    if (line !== "light") cell[line] |= side;
    if (RANK[ink] > RANK[cell.ink]) cell.ink = ink;
  }

  /** Puts a character over whatever else a cell holds. */
  sign(x: number, y: number, glyph: string, ink: CellColour, paper?: CellColour): void {
    const cell = this.cell(x, y);
    if (cell) cell.sign = { glyph, ink, paper };
  }

  /** The same for each character of some text, going right. */
  signs(x: number, y: number, text: string, ink: CellColour, paper?: CellColour): void {
    for (const [at, glyph] of [...text].entries()) this.sign(x + at, y, glyph, ink, paper);
  }

  /** Shows what a cell holds in reverse. */
  reverse(x: number, y: number, paper: CellColour): void {
    const cell = this.cell(x, y);
    if (cell) cell.sign = { glyph: cell.sign?.glyph ?? this.glyphOf(cell), ink: "page", paper };
  }

  limbsAt(x: number, y: number): number {
    return this.cell(x, y)?.all ?? 0;
  }

  print(): void {
    const { box, screen, quarters, cells } = this;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      const first = at * 4;
      const top = Math.max(quarters[first], quarters[first + 1], quarters[first + 2], quarters[first + 3]);
      if (!cell && top === 0) continue;
      const under = Math.min(quarters[first], quarters[first + 1], quarters[first + 2], quarters[first + 3]);
      const x = box.x + (at % box.width);
      const y = box.y + Math.floor(at / box.width);
      const paper = COLOURS[under];
      if (cell?.sign) {
        // Where the frame covers the cursor's corner, it takes the cursor's colour.
        const ink = cell.sign.ink === "faint" && top >= RANK.coach ? COLOURS[top] : cell.sign.ink;
        screen.put(x, y, cell.sign.glyph, pen(ink, cell.sign.paper ?? paper));
      } else if (cell?.all && (top === under || !this.tubes || cell.ink === "wall")) {
        screen.put(x, y, this.glyphOf(cell), style(cell.ink, paper));
      } else if (top === under) screen.put(x, y, " ", style("text", paper));
      else this.printTwoTone(x, y, first, top);
    }
  }

  /** A cell has only two colours: the uppermost, and the commonest of the rest. */
  private printTwoTone(x: number, y: number, first: number, top: number): void {
    const rest: number[] = [];
    let bits = 0;
    for (let quarter = 0; quarter < 4; quarter++) {
      const rank = this.quarters[first + quarter];
      if (rank === top) bits |= 1 << quarter;
      else rest.push(rank);
    }
    const under = rest.find((rank, at) => rest.lastIndexOf(rank) > at) ?? Math.min(...rest);
    this.screen.put(x, y, QUADRANTS[bits], style(COLOURS[top], COLOURS[under]));
  }

  private glyphOf(cell: Cell): string {
    return cell.all === 0 ? " " : this.screen.look.ascii ? asciiGlyph(cell) : boxGlyph(cell);
  }

  private cell(x: number, y: number): Cell | undefined {
    const { box } = this;
    if (!contains(box, x, y)) return undefined;
    const at = (y - box.y) * box.width + x - box.x;
    this.cells[at] ??= { all: 0, heavy: 0, double: 0, dotted: 0, ink: "page" };
    return this.cells[at];
  }
}

function pen(ink: CellColour, paper: CellColour) {
  return ink === "faint" || ink === "muted" ? style(ink, paper) : bold(ink, paper);
}
