import { type Grid, NOWHERE, type Size, type Square, wallsOf } from "./grid.ts";
import { EDGE_MASK, PORT_BITS } from "./port.ts";
import { edgeOf, type Mask, rotate, stepsBetween } from "./side.ts";
import { type Slot, slotFrom } from "./slot.ts";
import { type Layout, TILINGS, type Tiling, type TilingName } from "./tilings.ts";

/** The links last worked out, since a series of boards has one size. */
let latest: { readonly key: string; readonly links: Int32Array } | undefined;

/** The places of one board, on any tiling: what shape each is, what lies across its sides, and how it turns. */
export class Mesh {
  readonly name: TilingName;
  readonly tiling: Tiling;
  readonly slots: readonly Slot[];
  /** Of units. Only on squares and hexagons are they the grid's width and height. */
  readonly columns: number;
  readonly rows: number;
  /** How many places there are, holes included. */
  readonly count: number;
  /** How many units to the right a wrapping picture has moved when its rows repeat. */
  readonly slide: number;
  private readonly layout: Layout;
  private linked?: Int32Array;

  constructor(readonly grid: Grid) {
    const { width, height, wrap } = grid;
    this.name = grid.tiling ?? "square";
    this.tiling = TILINGS[this.name];
    this.slots = slotsOf(this.name);
    [this.columns, this.rows] = this.tiling.units?.(width, height, wrap) ?? [width, height];
    this.count = this.columns * this.rows * this.slots.length;
    this.layout = (wrap && this.tiling.wrapped) || this.tiling.layout;
    const odd = this.rows % 2;
    this.slide = { straight: 0, staggered: 1 - odd / 2, slanted: this.rows / 2, woven: -odd / 2 }[this.layout];
  }

  /** For each port, the port that it faces, or NOWHERE past the border. Walls and holes are not taken into account. */
  get links(): Readonly<Int32Array> {
    this.linked ??= this.link();
    return this.linked;
  }

  squareAt(column: number, row: number, slot = 0): Square {
    const unit = row * this.columns + column;
    return this.tiling.slotBySlot ? slot * this.columns * this.rows + unit : unit * this.slots.length + slot;
  }

  slotOf(square: Square): Slot {
    const { slots } = this;
    return slots[this.tiling.slotBySlot ? Math.floor(square / (this.columns * this.rows)) : square % slots.length];
  }

  unitOf(square: Square): [column: number, row: number] {
    const { columns, rows } = this;
    const unit = this.tiling.slotBySlot ? square % (columns * rows) : Math.floor(square / this.slots.length);
    return [unit % columns, Math.floor(unit / columns)];
  }

  /** How many units to the right a row's tiles of one slot lie. */
  shift(row: number, slot: number): number {
    if (this.layout === "straight") return 0;
    if (this.layout === "slanted") return row / 2;
    return ((this.layout === "woven" && slot > 0 ? row + 1 : row) % 2) / 2;
  }

  /** Whether a place can only be a hole. */
  isCutOff(square: Square): boolean {
    const { cutsOff } = this.tiling;
    return !this.grid.wrap && !!cutsOff?.(this.slotOf(square).index, this.unitOf(square)[1], this.grid.height);
  }

  /** The place across a side, through any wall, or NOWHERE past the border. It may be a hole. */
  beyond(square: Square, side: Mask): Square {
    return this.links[(square << PORT_BITS) | edgeOf(side)] >> PORT_BITS;
  }

  /** The same, but NOWHERE behind a wall. */
  neighbour(square: Square, side: Mask): Square {
    return wallsOf(this.grid, square) & side ? NOWHERE : this.beyond(square, side);
  }

  /** The side by which the place beyond a side touches it. */
  opposite(square: Square, side: Mask): Mask {
    return 1 << (this.links[(square << PORT_BITS) | edgeOf(side)] & EDGE_MASK);
  }

  /** The side of a square beyond which is another, or 0 if they do not touch. */
  sideTowards(square: Square, other: Square): Mask {
    return this.slotOf(square).edges.find(({ side }) => this.beyond(square, side) === other)?.side ?? 0;
  }

  /** Turns a tile's mask so many sides clockwise; a negative number turns it anticlockwise. */
  turn(square: Square, mask: Mask, steps: number): Mask {
    return rotate(mask, steps, this.slotOf(square).edges.length);
  }

  /** The shortest turn of a tile from one mask to another, clockwise if that is a tie. Undefined if there is none. */
  stepsBetween(square: Square, from: Mask, to: Mask): number | undefined {
    return stepsBetween(from, to, this.slotOf(square).edges.length);
  }

  private link(): Int32Array {
    const key = [this.name, this.columns, this.rows, this.grid.wrap].join();
    if (latest?.key === key) return latest.links;
    const links = new Int32Array(this.count << PORT_BITS).fill(NOWHERE);
    for (let row = 0; row < this.rows; row++) {
      for (const { index, edges } of this.slots) {
        for (let edge = 0; edge < edges.length; edge++) this.linkRow(links, row, index, edge);
      }
    }
    latest = { key, links };
    return links;
  }

  /** One side of one slot leads the same number of columns along for a whole row. */
  private linkRow(links: Int32Array, row: number, slot: number, edge: number): void {
    const { columns, rows } = this;
    const { wrap } = this.grid;
    const [, , ...sides] = this.tiling.slots[slot];
    const [bearing, right, down, nextSlot] = sides[edge];
    const laps = Math.floor((row + down) / rows);
    if (laps && !wrap) return;
    const nextRow = row + down - laps * rows;
    const along = this.shift(row, slot) + right - laps * this.slide - this.shift(nextRow, nextSlot);
    const back = this.slots[nextSlot].edges.findIndex((other) => other.bearing === (bearing + 180) % 360);
    const first = (this.squareAt(0, row, slot) << PORT_BITS) | edge;
    const nextFirst = (this.squareAt(0, nextRow, nextSlot) << PORT_BITS) | back;
    const stride = this.squareAt(1, 0) << PORT_BITS;
    const ahead = wrap ? ((along % columns) + columns) % columns : along | 0;
    linkColumns(links, first, nextFirst, stride, columns, ahead);
    if (wrap) linkColumns(links, first, nextFirst, stride, columns, ahead - columns);
  }
}

function linkColumns(links: Int32Array, first: number, next: number, stride: number, columns: number, ahead: number) {
  const until = Math.min(columns, columns - ahead);
  for (let column = Math.max(0, -ahead); column < until; column++) {
    links[first + column * stride] = next + (column + ahead) * stride;
  }
}

const SLOTS = new Map<TilingName, Slot[]>();

/** A tiling's kinds of place. They are the same objects each time, so they can key a cache. */
export function slotsOf(name: TilingName): readonly Slot[] {
  const slots = SLOTS.get(name) ?? TILINGS[name].slots.map(slotFrom);
  SLOTS.set(name, slots);
  return slots;
}

/** Squares name no tiling, so that a square board is the same data as it always was. */
export function gridOn(tiling: TilingName, { width, height }: Size, wrap: boolean): Grid {
  return tiling === "square" ? { width, height, wrap } : { width, height, wrap, tiling };
}

const MESHES = new WeakMap<Grid, Mesh>();

/** A board keeps its grid from move to move, so this is worked out once for a game. */
export function meshOf(grid: Grid): Mesh {
  let mesh = MESHES.get(grid);
  if (!mesh) {
    mesh = new Mesh(grid);
    MESHES.set(grid, mesh);
  }
  return mesh;
}
