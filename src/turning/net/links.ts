import { area, type Grid, neighbour, type Square } from "../../pipes/grid.ts";
import { SIDES, type Side } from "../../pipes/side.ts";

/** Every square's four neighbours, worked out once because the solver asks for little else. */
export type Links = Readonly<Int32Array>;

export function linksOf(grid: Grid): Links {
  const links = new Int32Array(area(grid) * 4);
  for (let at = 0; at < links.length; at++) links[at] = neighbour(grid, at >> 2, SIDES[at & 3]);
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
