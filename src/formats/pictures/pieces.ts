// Pipes, and the sign that marks each special piece, in black and white.

import type { Kind, Piece } from "../../laying/piece.ts";
import { edgeOf, type Mask } from "../../pipes/side.ts";
import { type Slot, towards } from "../../pipes/slot.ts";
import type { Point } from "../../pipes/tilings.ts";
import { at, circleElement, path, polygon, stroke } from "./markup.ts";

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

const WHITE = `fill="#fff" ${stroke("#000", 0.05)}`;
const BLACK = 'fill="#000"';

/** Corners at even steps round a centre, starting on a bearing, each as far out as `radii` says. */
function round(centre: Point, bearing: number, radii: readonly number[]): string {
  const corners = radii.map((radius, index): Point => {
    const [x, y] = towards(bearing + (360 * index) / radii.length);
    return [x * radius, y * radius];
  });
  return polygon(centre, corners);
}

function arrow(centre: Point, side: Mask, size: number): string {
  return round(centre, 90 * edgeOf(side), [size, size, size]);
}

const disc = (centre: Point, radius: number) => path([circleElement(centre, radius)], WHITE);

const rivets = ([x, y]: Point) =>
  [-0.36, 0.36].flatMap((right) => [-0.36, 0.36].map((down) => circleElement([x + right, y + down], 0.05)));

const SIGNS: Record<Kind, (centre: Point, piece: Piece) => string> = {
  empty: () => "",
  pipe: () => "",
  blocked: (centre) => path([round(centre, 10, [0.38, 0.42, 0.35, 0.41, 0.37, 0.43, 0.36])], BLACK),
  source: (centre, { mask }) =>
    path([circleElement(centre, 0.36)], BLACK) + path([arrow(centre, mask, 0.22)], 'fill="#fff"'),
  drain: (centre) => disc(centre, 0.34) + disc(centre, 0.21) + path([circleElement(centre, 0.09)], BLACK),
  fixed: (centre) => path(rivets(centre), BLACK),
  bonus: (centre) => disc(centre, 0.3) + path([round(centre, 0, Array(5).fill([0.23, 0.1]).flat())], BLACK),
  reservoir: (centre) => path([round(centre, 45, [0.46, 0.46, 0.46, 0.46])], WHITE),
  pump: (centre) => disc(centre, 0.3) + path([round(centre, 45, Array(4).fill([0.25, 0.06]).flat())], BLACK),
  "one-way": (centre, { outlet = 0 }) => path([arrow(centre, outlet, 0.33)], WHITE),
};

export function signOf(centre: Point, piece: Piece): string {
  return SIGNS[piece.kind](centre, piece);
}

/** Tap's arrows, over the tap and under the drain. */
export function downArrow(centre: Point): string {
  return path([round(centre, 180, [0.3, 0.3, 0.3])], BLACK);
}
