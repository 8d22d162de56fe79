import { coordinates, type Grid, type Size, type Square, squareAt } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { edgeOf, type Mask } from "../../pipes/side.ts";
import { type Edge, towards } from "../../pipes/slot.ts";
import type { CellBox } from "../screen.ts";

/** The squares in view along one direction, and the cells that they take. */
export class Axis {
  constructor(
    /** The cell of the frame. */
    readonly start: number,
    /** Cells to a square. */
    readonly pitch: number,
    /** Squares in view, and the first of them. */
    readonly count: number,
    readonly first: number,
    /** Squares on the board, and how far round the view has moved them. */
    readonly length: number,
    readonly shift: number,
  ) {}

  /** The cell of the frame's far side. */
  get end(): number {
    return this.start + extent(this.count, this.pitch) - 1;
  }

  /** The cell in the middle of a place in view. */
  middle(place: number): number {
    return this.start + Math.ceil(this.pitch / 2) + place * this.pitch;
  }

  /** The board's row or column at a place in view. */
  lineAt(place: number): number {
    return wrap(this.first + place - this.shift, this.length);
  }

  placeUnder(cell: number): number | undefined {
    return cell > this.start && cell < this.end ? Math.floor((cell - this.start - 1) / this.pitch) : undefined;
  }
}

function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** Cells across some squares and their frame. At an even pitch, the frame runs through cells that they share. */
export function extent(count: number, pitch: number): number {
  return count * pitch + 1 + (pitch % 2);
}

/** Which way a side of a square or a hexagon faces: -1, 0 or 1 across, and the same down. */
export function wayOf({ bearing }: Edge): number[] {
  return towards(bearing).map((length) => Math.round(length * 1.1) || 0);
}

/** Where a board lies on the screen. */
export class CellView {
  /** A square's, in cells. */
  readonly size: Size;

  constructor(
    readonly grid: Grid,
    readonly across: Axis,
    readonly down: Axis,
    /** All that may be drawn on. A frame outside it is left off. */
    readonly box: CellBox,
  ) {
    this.size = { width: across.pitch, height: down.pitch };
    this.reach(down.start, down.end + 1);
  }

  /** The first row that is drawn on, and the one after the last. Whoever draws beyond the frame calls `reach`. */
  readonly drawn = { top: Number.POSITIVE_INFINITY, bottom: 0 };

  reach(top: number, bottom: number): void {
    const { drawn, box } = this;
    drawn.top = Math.max(box.y, Math.min(drawn.top, top));
    drawn.bottom = Math.min(box.y + box.height, Math.max(drawn.bottom, bottom));
  }

  squareIn(column: number, row: number): Square {
    return squareAt(this.grid, this.across.lineAt(column), this.down.lineAt(row));
  }

  /** The cell in the middle of a place in view. */
  cellAt(column: number, row: number): [x: number, y: number] {
    return [this.across.middle(column), this.down.middle(row)];
  }

  /** The cell in which a limb on one side of a square would end, if the square is in view. */
  tipOf(square: Square, side: Mask): [x: number, y: number] | undefined {
    const middle = square < 0 ? undefined : this.middleOf(square);
    if (!middle) return undefined;
    const { width, height } = this.size;
    const [dx, dy] = wayOf(meshOf(this.grid).slotOf(square).edges[edgeOf(side)]);
    return [middle[0] + dx * ((dy ? height : width) >> 1), middle[1] + dy * (height >> 1)];
  }

  squareUnder(x: number, y: number): Square | undefined {
    const [column, row] = [this.across.placeUnder(x), this.down.placeUnder(y)];
    return column === undefined || row === undefined ? undefined : this.squareIn(column, row);
  }

  /** The cell in the middle of a square, if it is in view. */
  middleOf(square: Square): [x: number, y: number] | undefined {
    const { across, down } = this;
    const [x, y] = shifted(this.grid, square, [across.shift, down.shift]);
    const [column, row] = [Math.floor(x) - across.first, y - down.first];
    return column >= 0 && column < across.count && row >= 0 && row < down.count ? this.cellAt(column, row) : undefined;
  }
}

/** Where a square or a hexagon lies once a wrapping board has been shifted. Every other row of hexagons is half on. */
export function shifted(grid: Grid, square: Square, [dx, dy]: readonly number[]): [column: number, row: number] {
  const mesh = meshOf(grid);
  const [x, y] = coordinates(grid, square);
  const laps = Math.floor((y + dy) / grid.height);
  return [wrap(x + mesh.shift(y, 0) + dx - laps * mesh.slide, grid.width), y + dy - laps * grid.height];
}

/** Hexagons lie like bricks. A brick twice as wide as it is tall makes each slanting pipe one straight diagonal. */
export class HexView extends CellView {
  override squareIn(column: number, row: number): Square {
    const { grid, across, down } = this;
    const x = across.first + column - across.shift - Math.floor(this.lead(row));
    return squareAt(grid, wrap(x, grid.width), down.lineAt(row));
  }

  override cellAt(column: number, row: number): [x: number, y: number] {
    return [this.across.middle(column) + wrap(this.lead(row), 1) * this.size.width, this.down.middle(row)];
  }

  override squareUnder(x: number, y: number): Square | undefined {
    const { across, down, size } = this;
    const row = Math.floor((y - down.start - 1) / size.height);
    const column = Math.round((x - this.cellAt(0, row)[0]) / size.width);
    return row >= 0 && row < down.count && column >= 0 && column < across.count
      ? this.squareIn(column, row)
      : undefined;
  }

  /** How many tiles to the right a row in view has been moved, by its stagger and by the seams that it has crossed. */
  private lead(row: number): number {
    const { grid, down } = this;
    const mesh = meshOf(grid);
    return mesh.shift(down.lineAt(row), 0) + Math.floor((down.first + row - down.shift) / grid.height) * mesh.slide;
  }
}
