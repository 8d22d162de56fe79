import { clamp } from "../../pipes/clamp.ts";
import type { Bounds } from "../../pipes/geometry.ts";
import type { Grid, Square } from "../../pipes/grid.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { Tiles } from "../../turning/board.ts";
import { Placement } from "./placement.ts";

export interface ViewGround {
  readonly board: Grid;
  /** The frame's width beside the board and above it, in cells. */
  readonly rim: Point;
  /** A Net's tiles, for its holes. */
  readonly net?: Tiles;
}

/** What a view is made to suit. Boxes and points here are in device pixels. */
export interface Setting extends ViewGround {
  readonly room: Bounds;
  readonly upright: boolean;
  /** Device pixels to one CSS pixel. */
  readonly ratio: number;
  /** Whether the board is only to be looked at, and so should show whole however small that makes it. */
  readonly overview: boolean;
  /** Whether even a board of two squares is to fill its room. */
  readonly fills?: boolean;
}

/** In CSS pixels: a board whose squares would be smaller than the first opens zoomed in to the second. */
const CRAMPED = 18;
const COMFORTABLE = 38;
const CLOSEST = 96;

/** A board of no more squares than this always opens whole. */
const FEW = 200;

/** A tiny board's squares stop growing at this part of the room. */
const LARGEST_SHARE = 1 / 4;

/**
 * Where the board lies on the screen. A cell is the size of a square, or of the average tile on another tiling, and
 * `placement` says where in cells each square lies.
 */
export class View {
  /** Quarters clockwise. A wide board turns on an upright screen, so that its squares stay finger-sized. */
  readonly turn: 0 | 1;
  readonly placement: Placement;
  readonly columns: number;
  readonly rows: number;
  readonly room: Bounds;
  /** A cell's side: whole pixels, so that squares stay sharp and meet without seams. */
  size = 0;
  left = 0;
  top = 0;
  private readonly rim: Point;
  /** The size at which the whole board shows. */
  private readonly whole: number;
  private zoom = 0;

  constructor(readonly setting: Setting) {
    const { board, rim, net, room, upright, ratio, overview } = setting;
    this.room = room;
    this.turn = upright && board.width > board.height ? 1 : 0;
    this.placement = new Placement(board, this.turn, net);
    [this.columns, this.rows] = [this.placement.columns, this.placement.rows];
    this.rim = this.turn ? [rim[1], rim[0]] : rim;
    const [width, height] = [room.right - room.left, room.bottom - room.top];
    const fits = [width / (this.columns + 2 * this.rim[0]), height / (this.rows + 2 * this.rim[1])];
    this.whole = Math.max(
      1,
      Math.floor(Math.min(...fits, Math.min(width, height) * (setting.fills ? 1 : LARGEST_SHARE))),
    );
    const cramped = !overview && this.whole < CRAMPED * ratio && this.placement.mesh.count > FEW;
    this.size = cramped ? Math.round(COMFORTABLE * ratio) : this.whole;
    this.zoom = this.size;
    this.left = (room.left + room.right - this.columns * this.size) / 2;
    this.top = (room.top + room.bottom - this.rows * this.size) / 2;
    this.pan(0, 0);
  }

  /** Whether some of the board is out of sight. */
  get zoomed(): boolean {
    return this.size > this.whole;
  }

  /** Whether the squares are small enough that a player might want them bigger. */
  get dense(): boolean {
    return this.whole < COMFORTABLE * this.setting.ratio;
  }

  /** The part of the room that the board and its frame cover. */
  get frame(): Bounds {
    return this.within(...this.rim);
  }

  /** The part of the room within some squares of the board. */
  within(across: number, down = across): Bounds {
    const { room, left, top, size } = this;
    return {
      left: Math.max(room.left, Math.round(left - across * size)),
      top: Math.max(room.top, Math.round(top - down * size)),
      right: Math.min(room.right, Math.round(left + (this.columns + across) * size)),
      bottom: Math.min(room.bottom, Math.round(top + (this.rows + down) * size)),
    };
  }

  /** A box of the screen, measured in cells. */
  cellsIn(box: Bounds): Bounds {
    const [[left, top], [right, bottom]] = [this.toCells([box.left, box.top]), this.toCells([box.right, box.bottom])];
    return { left, top, right, bottom };
  }

  pixelsOf(cells: Bounds): Bounds {
    const [left, top] = this.toPixels([cells.left, cells.top]);
    const [right, bottom] = this.toPixels([cells.right, cells.bottom]);
    return { left, top, right, bottom };
  }

  toCells([x, y]: Point): Point {
    return [(x - this.left) / this.size, (y - this.top) / this.size];
  }

  /** The very same value until it changes. */
  get shift(): Point {
    return this.placement.shift;
  }

  shiftTo(shift: Point): void {
    if (shift[0] !== this.shift[0] || shift[1] !== this.shift[1]) this.placement.shift = shift;
  }

  centreOf(square: Square): Point {
    return this.toPixels(this.placement.centreOf(square));
  }

  /** An echo beyond a seam stands for its tile. */
  squareUnder([x, y]: Point): Square | undefined {
    const { left, top, right, bottom } = this.frame;
    if (x < left || x >= right || y < top || y >= bottom) return undefined;
    return this.placement.placeAt(this.toCells([x, y]))?.square;
  }

  /** Slides the board, but never so far as to waste room. */
  pan(right: number, down: number): void {
    const { room, size } = this;
    const settle = (start: number, from: number, to: number, squares: number, rim: number) => {
      const [most, least] = [from + rim * size, to - (squares + rim) * size];
      return Math.round(least > most ? (least + most) / 2 : clamp(start, least, most));
    };
    this.left = settle(this.left + right, room.left, room.right, this.columns, this.rim[0]);
    this.top = settle(this.top + down, room.top, room.bottom, this.rows, this.rim[1]);
  }

  /** Scales the board, keeping still the point given or else the middle of the room. */
  zoomBy(factor: number, about?: Point): void {
    const { room, size, whole } = this;
    const [x, y] = about ?? [(room.left + room.right) / 2, (room.top + room.bottom) / 2];
    this.zoom = clamp(this.zoom * factor, whole, Math.max(whole, CLOSEST * this.setting.ratio));
    this.size = Math.round(this.zoom);
    const growth = this.size / size - 1;
    this.pan((this.left - x) * growth, (this.top - y) * growth);
  }

  /** Pans just far enough to show a square and its neighbours. */
  reveal(square: Square): void {
    const { room, size } = this;
    const [x, y] = this.centreOf(square);
    const needed = (at: number, from: number, to: number) => clamp(0, from + 1.5 * size - at, to - 1.5 * size - at);
    this.pan(needed(x, room.left, room.right), needed(y, room.top, room.bottom));
  }

  private toPixels([x, y]: Point): Point {
    return [this.left + x * this.size, this.top + y * this.size];
  }
}
