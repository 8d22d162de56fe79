import type { Bounds } from "../../pipes/geometry.ts";

const FRESH = 0;
/** Out of date, but it can wait for a frame that has time. */
export const STALE = 1;
/** Drawn over by something that must go at once. */
export const SPOILT = 2;

type Level = typeof STALE | typeof SPOILT;

/** Which cells of the canvas have to be drawn again, over a board and a ring of cells round it. Boxes are in cells. */
export class Damage {
  /** Whether the last `take` ran out of budget. */
  behind = false;
  private readonly width: number;
  private readonly height: number;
  private readonly levels: Uint8Array;
  /** The row at which it ran out, so that no part of the board waits for ever. */
  private resume = 0;

  constructor(columns: number, rows: number) {
    [this.width, this.height] = [Math.ceil(columns) + 2, Math.ceil(rows) + 2];
    this.levels = new Uint8Array(this.width * this.height).fill(STALE);
  }

  /** Marks every cell that a box touches. */
  mark(box: Bounds, level: Level): void {
    const { levels } = this;
    const { left, top, right, bottom } = this.cellsOf(box);
    for (let row = top; row < bottom; row++) {
      for (let at = this.indexOf(left, row), end = at + right - left; at < end; at++) {
        if (levels[at] < level) levels[at] = level;
      }
    }
  }

  /** Marks every cell that is not wholly inside a box, or with no box every cell. */
  markOutside(box?: Bounds): void {
    const { levels } = this;
    const inner = (of: Bounds) => ({
      left: Math.ceil(of.left),
      top: Math.ceil(of.top),
      right: Math.floor(of.right),
      bottom: Math.floor(of.bottom),
    });
    const { left, top, right, bottom } = box ? this.cellsOf(inner(box)) : { left: 0, top: 0, right: 0, bottom: 0 };
    for (let row = -1, at = 0; row < this.height - 1; row++) {
      for (let column = -1; column < this.width - 1; column++, at++) {
        if (row < top || row >= bottom || column < left || column >= right) levels[at] ||= STALE;
      }
    }
  }

  /** Gives the spoilt cells in sight and about `budget` of the stale ones, in few boxes, and counts them as drawn. */
  take(sight: Bounds, budget: number): Bounds[] {
    const { levels } = this;
    const { left, top, right, bottom } = this.cellsOf(sight);
    const boxes: { left: number; top: number; right: number; bottom: number }[] = [];
    const lastAt = new Map<number, (typeof boxes)[number]>();
    const first = this.resume;
    this.behind = false;
    for (let count = 0; count < bottom - top; count++) {
      const row = top + ((first + count) % (bottom - top));
      const least = budget > 0 ? STALE : SPOILT;
      if (budget > 0) this.resume = row - top;
      for (let column = left, at = this.indexOf(left, row); column < right; column++, at++) {
        const start = column;
        for (; column < right && levels[at] >= least; column++) levels[at++] = FRESH;
        this.behind ||= column < right && levels[at] !== FRESH;
        if (column === start) continue;
        budget -= column - start;
        const above = lastAt.get(start);
        if (above?.right === column && above.bottom === row) above.bottom++;
        else lastAt.set(start, boxes[boxes.push({ left: start, top: row, right: column, bottom: row + 1 }) - 1]);
      }
    }
    if (!this.behind) this.resume = 0;
    return boxes;
  }

  private cellsOf({ left, top, right, bottom }: Bounds): Bounds {
    return {
      left: Math.max(-1, Math.floor(left)),
      top: Math.max(-1, Math.floor(top)),
      right: Math.min(this.width - 1, Math.ceil(right)),
      bottom: Math.min(this.height - 1, Math.ceil(bottom)),
    };
  }

  private indexOf(column: number, row: number): number {
    return (row + 1) * this.width + column + 1;
  }
}
