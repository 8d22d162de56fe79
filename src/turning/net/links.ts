import { area, type Grid, neighbour, type Square } from "../../pipes/grid.ts";
import { SIDES, type Side } from "../../pipes/side.ts";

/** Every square's four neighbours, worked out once because the solver asks for little else. */
export type Links = Readonly<Int32Array>;

export function linksOf(grid: Grid): Links {
  const links = new Int32Array(area(grid) * 4);
  const { width, height, walls } = grid;
  for (let y = 0, square = 0; y < height; y++) {
    for (let x = 0; x < width; x++, square++) {
      const at = square * 4;
      if (x === 0 || y === 0 || x === width - 1 || y === height - 1 || walls?.[square]) {
        for (let way = 0; way < 4; way++) links[at + way] = neighbour(grid, square, SIDES[way]);
      } else {
        // Nothing is in the way, and asking for each side would take as long as solving the board.
        links[at] = square - width;
        links[at + 1] = square + 1;
        links[at + 2] = square + width;
        links[at + 3] = square - 1;
      }
    }
  }
  return links;
}

/** The same as `neighbour`. */
export function linked(links: Links, square: Square, side: Side): Square {
  return links[square * 4 + 31 - Math.clz32(side)];
}

/** The first side in a mask. With `sides &= sides - 1` to drop it, a hot loop visits sides and allocates nothing. */
export function firstSide(sides: number): Side {
  return (sides & -sides) as Side;
}
