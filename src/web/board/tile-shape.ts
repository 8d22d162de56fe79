import { between, distance } from "../../pipes/geometry.ts";
import { slotsOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import { type Slot, towards } from "../../pipes/slot.ts";
import { type Point, TILINGS, type TilingName } from "../../pipes/tilings.ts";
import { TILE_BORE } from "./tube.ts";

/** Which of a tiling's slots a tile is in, and by how many quarters the view is turned. */
export type ShapeName = readonly [tiling: TilingName, slot: number, quarters: number];

/** A side as it lies on the screen. `angle` turns something drawn pointing up so that it points out through it. */
export interface Border {
  readonly side: Mask;
  readonly from: Point;
  readonly to: Point;
  readonly middle: Point;
  readonly outward: Point;
  readonly angle: number;
  readonly length: number;
}

/** How far a curve's handles reach, in inradii. On a square this makes an elbow a quarter circle. */
const HANDLE = 0.552;
const CORNER = 0.09;

/** How many sides long a cell is. A cell has the area of a tiling's average tile, so one size suits them all. */
export function cellLength(tiling: TilingName): number {
  const { pitch, slots } = TILINGS[tiling];
  return Math.sqrt((pitch[0] * pitch[1]) / slots.length);
}

/** A tile's outline and the paths of its pipes, in cells from its centre. Paths are SVG path data. */
export class TileShape {
  readonly slot: Slot;
  readonly borders: readonly Border[];
  readonly inradius: number;
  /** Half the side of the upright square that holds it. */
  readonly reach: number;
  /** The width of the tubes, which the tiling's smallest tile sets for all. */
  readonly bore: number;
  /** The sides that face right or straight up. Every edge is such a side of just one of its two tiles. */
  readonly leading: Mask;
  /** Just inside its sides, for a cursor or any other mark. */
  readonly ring: string;
  /** Only the corners of that. */
  readonly brackets: string;

  constructor(readonly name: ShapeName) {
    const [tiling, index, quarters] = name;
    const cell = cellLength(tiling);
    const onScreen = ([x, y]: Point): Point => (quarters ? [-y / cell, x / cell] : [x / cell, y / cell]);
    this.slot = slotsOf(tiling)[index];
    this.borders = this.slot.edges.map(({ side, bearing, from, to, middle }) => ({
      side,
      from: onScreen(from),
      to: onScreen(to),
      middle: onScreen(middle),
      outward: towards(bearing + 90 * quarters),
      angle: (bearing / 180 + quarters / 2) * Math.PI,
      length: distance(from, to) / cell,
    }));
    this.inradius = this.slot.inradius / cell;
    this.reach = Number(Math.max(...this.borders.flatMap(({ from }) => from.map(Math.abs))).toFixed(6));
    const smallest = Math.min(...slotsOf(tiling).map(({ inradius }) => inradius));
    this.bore = Math.min(TILE_BORE, 0.45 / cell, (0.82 * smallest) / cell);
    this.leading = this.slot.edges.reduce((sides, { side, bearing }) => (bearing < 180 ? sides | side : sides), 0);
    this.ring = this.outline(0.035);
    this.brackets = this.cornerCuts(0.06, 0.27)
      .map((points) => `M${points.join("L")}`)
      .join("");
  }

  bordersOf(sides: Mask): Border[] {
    return this.borders.filter(({ side }) => sides & side);
  }

  corners(inset: number): Point[] {
    return this.borders.map(({ from }) => between(from, [0, 0], inset / this.inradius));
  }

  /** Its sides moved in by `inset`, with the corners rounded. */
  outline(inset: number): string {
    const [first, second] = this.corners(inset);
    const bends = this.cornerCuts(inset, CORNER / distance(first, second)).map(
      ([from, corner, to]) => `${from}Q${corner} ${to}`,
    );
    return `M${bends.join("L")}z`;
  }

  /** The centre lines of a tile's pipes: one curve if it has two limbs, or else one from the centre for each. */
  pipes(mask: Mask): string {
    const limbs = this.bordersOf(mask);
    const bend = ([, ...rest]: Point[]) => `C${rest.join(" ")}`;
    if (limbs.length === 2) return `M${limbs[0].middle}${bend(this.curve(limbs[0], limbs[1]))}`;
    // In by each limb and out by the next, so that the outside of a fan is rounded.
    const spokes = limbs.map((limb) => this.curve(undefined, limb));
    const onward = (at: number) => (spokes.length > 1 ? bend(spokes[(at + 1) % spokes.length]) : "");
    return spokes.map((spoke, at) => `M${limbs[at].middle}${bend(spoke.toReversed())}${onward(at)}`).join("");
  }

  /** The point a `part` of the way from one side, or from the centre, to another. */
  along(from: Border | undefined, to: Border, part: number): Point {
    let points = this.curve(from, to);
    while (points.length > 1) points = points.slice(1).map((point, at) => between(points[at], point, part));
    return points[0];
  }

  /** Each corner, between the points a `part` of the way to the corners on either side. */
  private cornerCuts(inset: number, part: number): Point[][] {
    return this.corners(inset).map((corner, at, all) => {
      const [before, after] = [all[(at + all.length - 1) % all.length], all[(at + 1) % all.length]];
      return [between(corner, before, part), corner, between(corner, after, part)];
    });
  }

  /** A cubic curve that meets each side squarely, so that it runs on smoothly into the next tile's. */
  private curve(from: Border | undefined, to: Border): Point[] {
    const length = HANDLE * this.inradius;
    const handle = ({ middle: [x, y], outward }: Border): Point => [x - outward[0] * length, y - outward[1] * length];
    const start: Point[] = from ? [from.middle, handle(from)] : [[0, 0], between([0, 0], handle(to), 0.5)];
    return [...start, handle(to), to.middle];
  }
}

const shapes = new Map<string, TileShape>();

export function shapeNamed(name: ShapeName): TileShape {
  const shape = shapes.get(name.join()) ?? new TileShape(name);
  shapes.set(name.join(), shape);
  return shape;
}
