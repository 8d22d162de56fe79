import type { Bounds } from "../../pipes/geometry.ts";
import type { Square } from "../../pipes/grid.ts";
import { around, clipped, isSame, overlap } from "./box.ts";
import { Damage, SPOILT, STALE } from "./damage.ts";
import { Layers, type Looks } from "./layers.ts";
import type { Pen } from "./pen.ts";
import { Sprites } from "./sprites.ts";
import type { View } from "./view.ts";

/** Cells drawn in one frame. A big board that changes all over catches up in the next few. */
const BUDGET = 650;

/** Fewer, on a frame that has also had to move the old picture. */
const BUDGET_AFTER_MOVE = 200;

/** Frames without a change of size after which a zoom has ended. Until then the old picture is only scaled. */
const ZOOM_ENDS = 6;

/** A change of size by more than this in one frame is a button's whole step, and not the start of a gesture. */
const STEP = 1.3;

/** Where the board lay in a frame. */
type Position = Pick<View, "left" | "top" | "size" | "shift"> & { readonly bounds: Bounds; readonly sight: Bounds };

/**
 * The board on the canvas, as a mosaic of sprites. It draws only the cells in which something has changed, so a frame
 * costs what has changed in it and not the size of the board.
 */
export class Mosaic {
  sprites: Sprites;
  private readonly damage: Damage;
  private readonly layers: Layers;
  private last?: Position;
  /** While a zoom is under way: the picture as it began, and for how many frames the size has been the same. */
  private zooming?: { readonly picture: OffscreenCanvas; readonly from: Position; steady: number };

  constructor(
    readonly pen: Pen,
    readonly view: View,
    sprites?: Sprites,
  ) {
    this.damage = new Damage(view.columns, view.rows);
    this.layers = new Layers(pen, view);
    this.sprites = Sprites.renewed(sprites, view.size, pen.palette);
  }

  /** Draws the board and then whatever `overlay` draws over it. Returns whether any cell is still out of date. */
  paint(looks: Looks, overlay: () => void): boolean {
    const { view, pen, damage, layers, last } = this;
    const bounds = view.placement.repeats ? view.frame : view.within(1);
    const sight = view.cellsIn(bounds);
    pen.ink.resetTransform();
    pen.ink.globalAlpha = 1;
    const budget = this.follow(bounds, sight);
    if (this.zooming && this.zooming.steady++ < ZOOM_ENDS) return true;
    const zoomed = this.zooming !== undefined || this.sprites.size !== view.size;
    if (zoomed) {
      this.zooming = undefined;
      this.sprites = Sprites.renewed(this.sprites, view.size, pen.palette);
      damage.markOutside();
    }
    if (zoomed || looks.changed || last !== this.last) {
      layers.update(zoomed ? { ...looks, changed: true } : looks, sight, (box) => damage.mark(box, STALE));
    }

    clipped(pen.ink, bounds, () => {
      for (const cells of damage.take(sight, budget)) layers.draw(cells, this.sprites);
      overlay();
    });
    return damage.behind;
  }

  /**
   * Puts the pen at a point of a square, to draw within `reach` of it, and notes the cells that this spoils. Returns
   * false if they are all out of sight. A reach of a half covers the square itself, whatever its shape.
   */
  over(square: Square, reach = 0.5, x = 0, y = 0): boolean {
    const { view } = this;
    const { placement } = view;
    const [centreX, centreY] = placement.centreOf(square);
    const [across, down] = [centreX + x, centreY + y];
    const box = around(across, down, reach + Math.max(0, placement.shapeOf(square).reach - 0.5));
    if (!this.last || !overlap(box, this.last.sight)) return false;
    this.damage.mark(box, SPOILT);
    this.pen.place(view.left + across * view.size, view.top + down * view.size, view.size);
    return true;
  }

  /**
   * After a pan or a zoom, moves the old picture to where it now belongs: exact for a pan, a stand-in for a zoom.
   * Returns how many cells there is still time to draw.
   */
  private follow(bounds: Bounds, sight: Bounds): number {
    const { view, last, damage, pen } = this;
    const { left, top, size, shift } = view;
    const still = last?.left === left && last.top === top && last.size === size;
    if (still && last.shift === shift) return BUDGET;
    this.last = { left, top, size, shift, bounds, sight };
    if (last?.shift !== shift) damage.markOutside();
    if (!last || still) return BUDGET;

    const { ink } = pen;
    if (size !== last.size) {
      this.zooming ??= { picture: copyOf(ink.canvas), from: last, steady: 0 };
      this.zooming.steady = Math.max(size / last.size, last.size / size) > STEP ? ZOOM_ENDS : 0;
    }
    if (this.zooming) {
      this.place(this.zooming.picture, this.zooming.from);
      return BUDGET;
    }
    const from = last.bounds;
    if ((sight.right - sight.left) * (sight.bottom - sight.top) <= BUDGET) {
      // With so few cells it is quicker to draw them all again.
      if (!isSame(from, bounds)) ink.clearRect(from.left, from.top, from.right - from.left, from.bottom - from.top);
      damage.markOutside();
      return Number.POSITIVE_INFINITY;
    }
    this.place(ink.canvas, last);
    damage.markOutside(last.sight);
    return BUDGET_AFTER_MOVE;
  }

  /** Fills the room with an earlier picture of the board, moved and scaled to where the board now lies. */
  private place(picture: CanvasImageSource, { left, top, size, bounds }: Position): void {
    const { view } = this;
    const { ink } = this.pen;
    const scale = view.size / size;
    const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const [x, y] = [view.left + (bounds.left - left) * scale, view.top + (bounds.top - top) * scale];
    clipped(ink, view.room, () => {
      ink.globalCompositeOperation = "copy";
      ink.imageSmoothingEnabled = false;
      ink.drawImage(picture, bounds.left, bounds.top, width, height, x, y, width * scale, height * scale);
    });
  }
}

function copyOf(canvas: HTMLCanvasElement | OffscreenCanvas): OffscreenCanvas {
  const copy = new OffscreenCanvas(canvas.width, canvas.height);
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return copy;
}
