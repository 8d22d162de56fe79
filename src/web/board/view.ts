import { clamp } from "../../pipes/clamp.ts";
import { area, coordinates, type Size, type Square, squareAt } from "../../pipes/grid.ts";
import type { Point } from "./run.ts";

/** In device pixels, as is every length here. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What a view is made to suit. */
export interface Setting {
  readonly board: Size;
  /** The frame's width beside the board and above it, in squares. */
  readonly rim: Point;
  readonly room: Box;
  readonly upright: boolean;
  /** Device pixels to one CSS pixel. */
  readonly ratio: number;
  /** Whether the board is only to be looked at, and so should show whole however small that makes it. */
  readonly overview: boolean;
}

/** In CSS pixels: a board whose squares would be smaller than the first opens zoomed in to the second. */
const CRAMPED = 18;
const COMFORTABLE = 38;
const CLOSEST = 96;

/** A board of no more squares than this is always seen whole. */
const FEW = 100;

/** A tiny board's squares stop growing at this part of the room. */
const LARGEST_SHARE = 1 / 4;

/**
 * Where the board lies on the screen. A cell is a place on the screen, counted in squares from the board's top left
 * corner as it shows; which square a cell holds depends on the turn of the view and the shift of a board that wraps.
 */
export class View {
  /** Quarters clockwise. A wide board turns on an upright screen, so that its squares stay finger-sized. */
  readonly turn: 0 | 1;
  readonly columns: number;
  readonly rows: number;
  readonly room: Box;
  /** A square's side: whole pixels, so that squares stay sharp and meet without seams. */
  size = 0;
  left = 0;
  top = 0;
  /** The square in each cell, row by row. */
  squares = new Int32Array();
  shift: Point = [-1, -1];
  private readonly rim: Point;
  /** The size at which the whole board shows. */
  private readonly whole: number;
  private zoom = 0;

  constructor(readonly setting: Setting) {
    const { board, rim, room, upright, ratio, overview } = setting;
    this.room = room;
    this.turn = upright && board.width > board.height ? 1 : 0;
    [this.columns, this.rows] = this.turn ? [board.height, board.width] : [board.width, board.height];
    this.rim = this.turn ? [rim[1], rim[0]] : rim;
    const [width, height] = [room.right - room.left, room.bottom - room.top];
    const fits = [width / (this.columns + 2 * this.rim[0]), height / (this.rows + 2 * this.rim[1])];
    this.whole = Math.max(1, Math.floor(Math.min(...fits, Math.min(width, height) * LARGEST_SHARE)));
    const cramped = !overview && this.whole < CRAMPED * ratio && area(board) > 2 * FEW;
    this.size = cramped ? Math.round(COMFORTABLE * ratio) : this.whole;
    this.zoom = this.size;
    this.left = (room.left + room.right - this.columns * this.size) / 2;
    this.top = (room.top + room.bottom - this.rows * this.size) / 2;
    this.pan(0, 0);
    this.shiftTo([0, 0]);
  }

  /** Whether some of the board is out of sight. */
  get zoomed(): boolean {
    return this.size > this.whole;
  }

  /** Whether the squares are small enough that a player might want them bigger. */
  get dense(): boolean {
    return this.whole < COMFORTABLE * this.setting.ratio && area(this.setting.board) > FEW;
  }

  /** The part of the room that the board and its frame cover. */
  get frame(): Box {
    return this.within(...this.rim);
  }

  /** The part of the room within some squares of the board. */
  within(across: number, down = across): Box {
    const { room, left, top, size } = this;
    return {
      left: Math.max(room.left, Math.round(left - across * size)),
      top: Math.max(room.top, Math.round(top - down * size)),
      right: Math.min(room.right, Math.round(left + (this.columns + across) * size)),
      bottom: Math.min(room.bottom, Math.round(top + (this.rows + down) * size)),
    };
  }

  /** The cells that a box touches. Its right and bottom are one past the last. */
  cellsIn(box: Box): Box {
    const { left, top, size } = this;
    return {
      left: Math.floor((box.left - left) / size),
      top: Math.floor((box.top - top) / size),
      right: Math.ceil((box.right - left) / size),
      bottom: Math.ceil((box.bottom - top) / size),
    };
  }

  shiftTo(shift: Point): void {
    if (shift[0] === this.shift[0] && shift[1] === this.shift[1]) return;
    this.shift = shift;
    this.squares = new Int32Array(area(this.setting.board));
    for (let square = 0; square < this.squares.length; square++) {
      this.squares[squareAt({ width: this.columns, height: this.rows }, ...this.cellOf(square))] = square;
    }
  }

  cellOf(square: Square): [column: number, row: number] {
    const { board } = this.setting;
    const [x, y] = coordinates(board, square);
    const [across, down] = [(x + this.shift[0]) % board.width, (y + this.shift[1]) % board.height];
    return this.turn ? [board.height - 1 - down, across] : [across, down];
  }

  squareIn(column: number, row: number): Square | undefined {
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? this.squares[row * this.columns + column] : undefined;
  }

  squareUnder([x, y]: Point): Square | undefined {
    const { room, left, top, size } = this;
    if (x < room.left || x >= room.right || y < room.top || y >= room.bottom) return undefined;
    return this.squareIn(Math.floor((x - left) / size), Math.floor((y - top) / size));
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
    const [column, row] = this.cellOf(square);
    const needed = (start: number, from: number, to: number) => clamp(0, from + size - start, to - 2 * size - start);
    this.pan(
      needed(this.left + column * size, room.left, room.right),
      needed(this.top + row * size, room.top, room.bottom),
    );
  }
}
