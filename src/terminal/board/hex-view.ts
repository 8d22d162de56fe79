import { coordinates, type Grid, type Square, squareAt } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { CellView, wrap } from "./view.ts";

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

  override middleOf(square: Square): [x: number, y: number] | undefined {
    const { across, down } = this;
    const [x, y] = shifted(this.grid, square, [across.shift, down.shift]);
    const [column, row] = [Math.floor(x) - across.first, y - down.first];
    return column >= 0 && column < across.count && row >= 0 && row < down.count ? this.cellAt(column, row) : undefined;
  }

  /** How many tiles to the right a row in view has been moved, by its stagger and by the seams that it has crossed. */
  private lead(row: number): number {
    const { grid, down } = this;
    const mesh = meshOf(grid);
    return mesh.shift(down.lineAt(row), 0) + Math.floor((down.first + row - down.shift) / grid.height) * mesh.slide;
  }
}
