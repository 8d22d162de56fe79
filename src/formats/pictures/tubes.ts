import type { Mask } from "../../pipes/side.ts";
import type { Slot } from "../../pipes/slot.ts";
import type { Point } from "../../pipes/tilings.ts";
import { at, circleElement, path, stroke } from "./markup.ts";

/** Pipes that lie at one height. In one ink, a dry pipe is slim and a wet one is stout. */
export class Tubes {
  private readonly lines = { dry: [] as string[], wet: [] as string[] };
  private readonly bulbs = { dry: [] as string[], wet: [] as string[] };

  /** `width` is of a wet pipe, in sides of a tile. */
  constructor(private readonly width: number) {}

  /** The limbs of one tile. Two make a smooth bend, and one ends in a bulb. */
  add(centre: Point, { edges, inradius }: Slot, mask: Mask, isWet: boolean): void {
    if (!mask) return;
    const state = isWet ? "wet" : "dry";
    const middle = at(centre);
    const [first, ...others] = edges.filter(({ side }) => side & mask).map((edge) => at(centre, edge.middle));
    if (others.length === 1) this.lines[state].push(`M${first}Q${middle} ${others[0]}`);
    else this.lines[state].push(`M${first} ${middle} ${others.join(`M${middle} `)}`);
    if (others.length === 0) this.bulbs[state].push(circleElement(centre, Math.min(0.5 * inradius, 0.7 * this.width)));
  }

  /** With `halo`, a white margin shows that these pass over what was drawn before. */
  markup(halo = false): string {
    const { lines, bulbs, width } = this;
    const slim = 0.36 * width;
    return [
      halo ? path(lines.dry, stroke("#fff", slim + 0.6 * width)) + path(lines.wet, stroke("#fff", 1.6 * width)) : "",
      path(lines.dry, stroke("#000", slim)),
      path(lines.wet, stroke("#000", width)),
      path(bulbs.dry, `fill="#fff" ${stroke("#000", 0.7 * slim)}`),
      path(bulbs.wet, `fill="#000" ${stroke("#000", slim)}`),
    ].join("");
  }
}
