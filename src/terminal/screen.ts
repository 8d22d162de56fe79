import type { Size } from "../pipes/grid.ts";
import { asciiFor } from "./glyphs.ts";
import type { TerminalLook } from "./look.ts";
import { BLANK, type CellStyle } from "./palette.ts";
import { type ClickTarget, cellsOf, lineWidth, type TextLine } from "./text.ts";

export interface CellBox extends Size {
  readonly x: number;
  readonly y: number;
}

export function contains(box: CellBox, x: number, y: number): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** One frame: a character and a style for each cell, and the places that can be clicked. */
export class Cells implements CellBox {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  readonly glyphs: string[];
  readonly styles: Uint16Array;
  readonly zones: (CellBox & { readonly target: ClickTarget })[] = [];
  /** The rows that run on into the next. */
  readonly runOn = new Set<number>();

  constructor(
    { width, height }: Size,
    readonly look: TerminalLook,
  ) {
    this.width = width;
    this.height = height;
    this.glyphs = new Array(width * height).fill(" ");
    this.styles = new Uint16Array(width * height).fill(BLANK);
  }

  put(x: number, y: number, glyph: string, style: CellStyle): void {
    if (!contains(this, x, y)) return;
    const { glyphs } = this;
    const at = y * this.width + x;
    // Half a wide character cannot stand.
    if (glyph && glyphs[at] === "") glyphs[at - 1] = " ";
    if (glyphs[at + 1] === "") glyphs[at + 1] = " ";
    glyphs[at] = this.look.ascii ? asciiFor(glyph || " ") : glyph;
    this.styles[at] = style;
  }

  /** All words reach the screen through here, which is what keeps a stranger's text from commanding the terminal. */
  write(left: number, y: number, line: TextLine): void {
    let x = left;
    for (const [text, style, target, runsOn] of line) {
      if (runsOn) this.runOn.add(y);
      const cells = cellsOf(text);
      if (target) this.zones.push({ x, y, width: cells.length, height: 1, target });
      for (let at = 0; at < cells.length; at++) {
        const glyph = cells[at];
        const cut = cells[at + 1] === "" ? x + 1 >= this.width : glyph === "" && x === 0;
        this.put(x++, y, cut ? " " : glyph, style);
      }
    }
  }

  centre(box: Pick<CellBox, "x" | "width">, y: number, line: TextLine): void {
    this.write(box.x + Math.max(0, (box.width - lineWidth(line)) >> 1), y, line);
  }

  writeLines(left: number, top: number, lines: readonly TextLine[]): void {
    for (const [row, line] of lines.entries()) this.write(left, top + row, line);
  }

  centreLines(box: Pick<CellBox, "x" | "width">, top: number, lines: readonly TextLine[]): void {
    for (const [row, line] of lines.entries()) this.centre(box, top + row, line);
  }
}
