import type { Square } from "../../pipes/grid.ts";
import { EAST, NORTH, type Side, SOUTH, turn, WEST } from "../../pipes/side.ts";
import { type Look, NOTHING } from "./appearance.ts";
import type { Pen } from "./pen.ts";
import { Sprites } from "./sprites.ts";
import type { Box, View } from "./view.ts";

/** What is in a cell besides a look: something not yet drawn, or something drawn over it that must go at once. */
const UNKNOWN = -1;
const SPOILT = -2;

/** Cells drawn in one frame. A big board that changes all over catches up in the next few. */
const BUDGET = 650;

/** Fewer, on a frame that has also had to move the old picture. */
const BUDGET_AFTER_MOVE = 200;

/** Frames without a change of size after which a zoom has ended. Until then the old sprites are stretched. */
const ZOOM_ENDS = 6;

export interface Looks {
  /** Whether any may differ from the last frame's. */
  readonly changed: boolean;
  of(square: Square): Look;
  beyond(square: Square, side: Side): Look;
}

/**
 * The board on the canvas, as a mosaic of sprites with a ring of cells round it. It remembers what each cell shows and
 * draws only those that differ, so a frame costs what has changed in it and not the size of the board.
 */
export class Mosaic {
  sprites: Sprites;
  private readonly shown: Int32Array;
  private last?: { readonly left: number; readonly top: number; readonly size: number; readonly bounds: Box };
  private cells: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Whether the last frame ran out of budget, and at which row. */
  private behind = false;
  private resume = 0;
  private steady = 0;

  constructor(
    readonly pen: Pen,
    readonly view: View,
    sprites?: Sprites,
  ) {
    this.shown = new Int32Array((view.columns + 2) * (view.rows + 2)).fill(UNKNOWN);
    this.sprites = Sprites.renewed(sprites, view.size, pen.palette);
  }

  /** Draws the board and then whatever `overlay` draws over it. Returns whether any cell is still out of date. */
  paint(looks: Looks, overlay: () => void): boolean {
    const { view, pen } = this;
    const bounds = view.within(1);
    pen.ink.resetTransform();
    pen.ink.globalAlpha = 1;
    this.steady = this.last?.size === view.size ? this.steady + 1 : 0;
    const budget = this.follow(bounds);
    if (this.sprites.size !== view.size && this.steady >= ZOOM_ENDS) {
      this.sprites = Sprites.renewed(this.sprites, view.size, pen.palette);
      this.shown.fill(UNKNOWN);
    }
    const stretched = this.sprites.size !== view.size;
    this.cells = view.cellsIn(bounds);
    pen.ink.save();
    pen.ink.imageSmoothingEnabled = !stretched;
    this.clip(bounds);
    this.behind = this.lay(looks, budget);
    overlay();
    pen.ink.restore();
    return this.behind || stretched;
  }

  /**
   * Puts the pen at a point of a square, to draw within `reach` of it, and notes the cells that this spoils. Returns
   * false if they are all out of sight.
   */
  over(square: Square, reach = 0.5, x = 0, y = 0): boolean {
    const { view, cells } = this;
    const [column, row] = view.cellOf(square);
    const [across, down] = [column + 0.5 + x, row + 0.5 + y];
    const [left, right] = [
      Math.max(cells.left, Math.floor(across - reach)),
      Math.min(cells.right, Math.ceil(across + reach)),
    ];
    const [top, bottom] = [
      Math.max(cells.top, Math.floor(down - reach)),
      Math.min(cells.bottom, Math.ceil(down + reach)),
    ];
    if (left >= right || top >= bottom) return false;
    for (let line = top; line < bottom; line++)
      this.shown.fill(SPOILT, this.indexOf(left, line), this.indexOf(right, line));
    this.pen.place(view.left + across * view.size, view.top + down * view.size, view.size);
    return true;
  }

  private indexOf(column: number, row: number): number {
    return (row + 1) * (this.view.columns + 2) + column + 1;
  }

  private clip({ left, top, right, bottom }: Box): void {
    const { ink } = this.pen;
    ink.beginPath();
    ink.rect(left, top, right - left, bottom - top);
    ink.clip();
  }

  /**
   * After a pan or a zoom, moves the old picture to where it now belongs: exact for a pan, a stand-in for a zoom.
   * Returns how many cells there is still time to draw.
   */
  private follow(bounds: Box): number {
    const { view, last, shown } = this;
    const { left, top, size } = view;
    if (last?.left === left && last.top === top && last.size === size) return BUDGET;
    this.last = { left, top, size, bounds };
    if (!last) return BUDGET;

    const { ink } = this.pen;
    const scale = size / last.size;
    const from = last.bounds;
    const [width, height] = [from.right - from.left, from.bottom - from.top];
    const next = view.cellsIn(bounds);
    if ((next.right - next.left) * (next.bottom - next.top) <= BUDGET) {
      // With so few cells it is quicker to draw them all again.
      ink.clearRect(from.left, from.top, width, height);
      shown.fill(UNKNOWN);
      return BUDGET;
    }
    const [x, y] = [left + (from.left - last.left) * scale, top + (from.top - last.top) * scale];
    ink.save();
    this.clip(view.room);
    ink.globalCompositeOperation = "copy";
    ink.imageSmoothingEnabled = false;
    ink.drawImage(ink.canvas, from.left, from.top, width, height, x, y, width * scale, height * scale);
    ink.restore();

    // The outermost cells may have been cut off by the edge of the room.
    const { cells } = this;
    const kept = scale === 1 ? shown.slice() : undefined;
    shown.fill(UNKNOWN);
    for (let row = cells.top + 1; kept && row < cells.bottom - 1; row++) {
      const start = this.indexOf(cells.left + 1, row);
      shown.set(kept.subarray(start, this.indexOf(cells.right - 1, row)), start);
    }
    return BUDGET_AFTER_MOVE;
  }

  private lay(looks: Looks, budget: number): boolean {
    const { view, cells, shown, sprites } = this;
    const { ink } = this.pen;
    const { size } = view;
    const rows = cells.bottom - cells.top;
    const first = this.resume;
    const settled = !looks.changed && !this.behind;
    for (let count = 0; count < rows; count++) {
      const row = cells.top + ((first + count) % rows);
      if (budget > 0) this.resume = row - cells.top;
      for (let column = cells.left, index = this.indexOf(column, row); column < cells.right; column++, index++) {
        if (shown[index] >= 0 && settled) continue;
        const square = view.squareIn(column, row);
        const look = square === undefined ? this.rimLook(looks, column, row) : looks.of(square);
        if (shown[index] === look || (shown[index] !== SPOILT && budget-- <= 0)) continue;
        shown[index] = look;
        const [x, y] = [view.left + column * size, view.top + row * size];
        if (square === undefined) ink.clearRect(x, y, size, size);
        if (look !== NOTHING) ink.drawImage(sprites.of(look), x, y, size, size);
      }
    }
    return budget < 0;
  }

  private rimLook(looks: Looks, column: number, row: number): Look {
    const { view } = this;
    const [side, across, down]: [Side, number, number] =
      row < 0 ? [NORTH, 0, 1] : row >= view.rows ? [SOUTH, 0, -1] : column < 0 ? [WEST, 1, 0] : [EAST, -1, 0];
    const square = view.squareIn(column + across, row + down);
    return square === undefined ? NOTHING : looks.beyond(square, turn(side, -view.turn));
  }
}
