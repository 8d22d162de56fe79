import { between } from "../../pipes/geometry.ts";
import type { Mask } from "../../pipes/side.ts";
import type { EdgesAppearance } from "./appearance.ts";
import { circle, type Pen } from "./pen.ts";
import { shapeNamed, type TileShape } from "./tile-shape.ts";

/** Lines along some sides of a tile, with a part of each left off at both ends. */
export function linesAlong(shape: TileShape, sides: Mask, trim: number): string {
  const lines = shape.bordersOf(sides).map(({ from, to }) => `M${between(from, to, trim)}L${between(to, from, trim)}`);
  return lines.join("");
}

function linesAcross(shape: TileShape, sides: Mask, reach: number): string {
  const lines = shape.bordersOf(sides).map(({ middle: [x, y], outward: [right, down] }) => {
    return `M${x - right * reach} ${y - down * reach}L${x + right * reach} ${y + down * reach}`;
  });
  return lines.join("");
}

/**
 * A wall lies over the ends of the pipes, with a gap on each side, so that two that face it never look joined. A mark
 * looks like the stroke that makes it: across the edge for joined, and along it for not joined.
 */
export function drawEdges(pen: Pen, { shape: name, walls, joined, apart }: EdgesAppearance): void {
  const shape = shapeNamed(name);
  const { bore } = shape;
  pen.stroke(linesAlong(shape, walls, 0.18), "frame", bore * 0.75);
  pen.ink.lineCap = "round";
  pen.stroke(linesAlong(shape, walls, 0), "text", bore * 0.34);
  const marks = linesAlong(shape, apart, 0.2) + linesAcross(shape, joined, bore * 0.4);
  pen.stroke(marks, "square", bore * 0.5);
  pen.stroke(marks, "bonus", bore * 0.34);
}

/** A warning just inside each side at which a locked tile contradicts what is beyond. */
export function drawClashes(pen: Pen, shape: TileShape, sides: Mask): void {
  const radius = shape.bore * 0.48;
  for (const { middle, outward } of shape.bordersOf(sides)) {
    pen.aside(middle[0] - outward[0] * radius * 1.1, middle[1] - outward[1] * radius * 1.1, 0, () => {
      pen.ink.scale(radius, radius);
      pen.fill(circle(1), "danger");
      pen.stroke("M0-.62v.76M0 .34v.3", "square", 0.32);
    });
  }
}
