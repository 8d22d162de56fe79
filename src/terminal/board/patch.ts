import type { Size } from "../../pipes/grid.ts";
import { EAST, type Mask, NORTH, opposite, SIDES, type Side, SOUTH, WEST } from "../../pipes/side.ts";
import type { CellColour } from "../palette.ts";
import type { Sheet, Stroke } from "./sheet.ts";

/** How to draw a limb at a place along it, from 0 at the middle of its square to 1 at the side. */
export type Strokes = Stroke | ((side: Side, along: number) => Stroke);

export function heading(side: Side): [dx: number, dy: number] {
  return [Number(side === EAST) - Number(side === WEST), Number(side === SOUTH) - Number(side === NORTH)];
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/** One square's place on a sheet: the cell at its middle, and its size in cells. */
export class CellPatch {
  constructor(
    readonly sheet: Sheet,
    readonly x: number,
    readonly y: number,
    readonly size: Size,
  ) {}

  /** Colours the square. Where pipes are only lines, it keeps out of the cells that it shares. */
  fill(colour: CellColour): void {
    const { width, height } = this.size;
    if (this.sheet.tubes) this.wash(-width, -height, width, height, colour);
    else this.wash(-ownHalf(width), -ownHalf(height), ownHalf(width), ownHalf(height), colour);
  }

  /** Colours all but the square's rim. */
  plate(colour: CellColour): void {
    const { width, height } = this.size;
    if (this.sheet.tubes) this.wash(1 - width, 1 - height, width - 1, height - 1, colour);
    else this.fill(colour);
  }

  /** Writes one character all over the cells that the square does not share. */
  cover(glyph: string, ink: CellColour): void {
    const [across, down] = [(this.size.width - 1) >> 1, (this.size.height - 1) >> 1];
    for (let y = -down; y <= down; y++) {
      for (let x = -across; x <= across; x++) this.sheet.sign(this.x + x, this.y + y, glyph, ink);
    }
  }

  pipe(mask: Mask, strokes: Strokes): void {
    const { sheet, size } = this;
    const radius = this.radius;
    for (const side of SIDES) {
      if (!(mask & side)) continue;
      const [dx, dy] = heading(side);
      const steps = dx ? size.width : size.height;
      for (let step = 0; step < steps; step++) {
        const stroke = typeof strokes === "function" ? strokes(side, (step + 0.5) / steps) : strokes;
        const out = (step + 1) >> 1;
        sheet.limb(this.x + dx * out, this.y + dy * out, step % 2 ? opposite(side) : side, stroke);
        if (!stroke.tube || !sheet.tubes) continue;
        // The first step reaches back over the middle, to make the outside of a bend.
        const near = step > 0 ? step : dx ? -2 * radius : -radius;
        const from = dx + dy > 0 ? near : -step - 1;
        const to = dx + dy > 0 ? step + 1 : -near;
        if (dx) this.wash(from, -radius, to, radius, stroke.tube);
        else this.wash(-2 * radius, from, 2 * radius, to, stroke.tube);
      }
    }
  }

  /** Whether a place along a limb is in the square's middle cell. */
  isMiddle(side: Side, along: number): boolean {
    const steps = heading(side)[0] ? this.size.width : this.size.height;
    return along * steps < 1;
  }

  /** Swells the middle of a tube. */
  bulb(colour: CellColour): void {
    if (!this.sheet.tubes) return;
    const radius = this.radius;
    this.wash(-2 * radius - 2, -radius - 1, 2 * radius + 2, radius + 1, colour);
  }

  /** Writes a few characters across the middle. */
  badge(text: string, ink: CellColour, paper?: CellColour): void {
    this.sheet.signs(this.x - (text.length >> 1), this.y, text, ink, paper);
  }

  /** A sign where a limb leaves the square. */
  tip(side: Side, glyph: string, ink: CellColour, paper?: CellColour): void {
    const [dx, dy] = heading(side);
    this.sheet.sign(this.x + dx * (this.size.width >> 1), this.y + dy * (this.size.height >> 1), glyph, ink, paper);
  }

  /** Marks the square. Among thin lines that is too easily lost, so its middle is reversed. */
  highlight(ink: CellColour, tint: CellColour): void {
    const { sheet, x, y, size } = this;
    if (size.height > 2) this.mark(ink, tint);
    if (!sheet.tubes) for (const dx of size.height > 1 ? [-1, 0, 1] : [0]) sheet.reverse(x + dx, y, ink);
  }

  /** Picks the square out with a tint and four corners. */
  mark(ink: CellColour, tint: CellColour): void {
    const { sheet, x, y } = this;
    const { width, height } = this.size;
    this.fill(tint);
    for (const [corner, [dx, dy]] of CORNERS.entries()) {
      if (sheet.tubes) {
        const [left, top] = [dx < 0 ? -width : width - 1, dy < 0 ? -height : this.radius];
        this.wash(left, top, left + 1, top + height - this.radius, ink);
      } else if (height > 1) {
        const glyphs = sheet.screen.look.ascii ? "/\\\\/" : "╭╮╰╯";
        sheet.sign(x + dx * (width >> 1), y + dy * (height >> 1), glyphs[corner], ink);
      }
    }
  }

  /** A tube's, in half rows. */
  private get radius(): number {
    return this.size.height < 6 ? 1 : 2;
  }

  private wash(left: number, top: number, right: number, bottom: number, colour: CellColour): void {
    const x = 2 * this.x + 1;
    const y = 2 * this.y + 1;
    this.sheet.wash(x + left, y + top, x + right, y + bottom, colour);
  }
}

/** Half cells from a square's middle to the end of its last whole cell. */
function ownHalf(length: number): number {
  return length % 2 ? length : length - 1;
}
