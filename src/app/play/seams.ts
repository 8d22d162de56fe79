import { betweenSeams, centreOf, periodsOf, seamsOf } from "../../pipes/geometry.ts";
import { type Grid, NOWHERE, type Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { HintStep } from "../../turning/hint.ts";

/**
 * The shift of a wrapping board at which a step of a hint can be read. That is `shift` itself, unless a seam parts the
 * step's tile from one that it speaks of. Then it is the shift that puts the tile in the middle.
 */
export function shiftToShow(grid: Grid, { square, involved, objections }: HintStep, shift: Point): Point {
  if (!grid.wrap) return shift;
  const mesh = meshOf(grid);
  const { pitch } = mesh.tiling;
  const [[width], [, height]] = periodsOf(mesh);
  const seams = seamsOf(mesh);
  const shown = (tile: Square): Point => {
    const [x, y] = centreOf(mesh, tile);
    return betweenSeams(mesh, seams, [x + shift[0] * pitch[0], y + shift[1] * pitch[1]]);
  };
  const sides = objections.reduce((all, objection) => all | objection.sides, 0);
  const neighbours = mesh.slotOf(square).edges.flatMap(({ side }) => (sides & side ? mesh.beyond(square, side) : []));
  const at = shown(square);
  const parted = [...involved, ...neighbours]
    .filter((tile) => tile !== NOWHERE)
    .map(shown)
    .some(([x, y]) => Math.abs(x - at[0]) > width / 2 || Math.abs(y - at[1]) > height / 2);
  const centred = (axis: 0 | 1, length: number) =>
    shift[axis] + Math.floor((seams[axis] + length / 2 - at[axis]) / pitch[axis] + 0.25);
  return parted ? [centred(0, width), centred(1, height)] : shift;
}
