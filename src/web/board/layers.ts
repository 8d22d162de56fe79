import type { Bounds } from "../../pipes/geometry.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Side } from "../../pipes/side.ts";
import { type Look, lookFor, NOTHING } from "./appearance.ts";
import { around, clipped, grown, isSame, wholeCells } from "./box.ts";
import type { Pen } from "./pen.ts";
import type { Place } from "./placement.ts";
import { OVERHANG, type Sprites } from "./sprites.ts";
import type { View } from "./view.ts";

/** Something that stands just off the board, beyond one side of a square. */
export interface Fitting {
  readonly square: Square;
  readonly side: Side;
  readonly look: Look;
}

export interface Looks {
  /** Whether any may differ from the last frame's. */
  readonly changed: boolean;
  of(square: Square): Look;
  /** What lies on a square's edges, over the pipes on both sides. */
  onEdges(square: Square): Look;
  fittings(): Fitting[];
}

const ECHO_ALPHA = 0.42;

/** Remembers what each square shows, and draws any box of cells: the backing, the squares, and their edges. */
export class Layers {
  private readonly squares: Int32Array;
  private readonly edges: Int32Array;
  /** Counts the changes of looks, and holds for each square the count when its own were last taken in. */
  private changes = 0;
  private readonly takenAt: Int32Array;
  /** The places last in sight. After a pan all of them may be drawn, and finding them again would take as long. */
  private inSight?: { readonly cells: Bounds; readonly places: Place[] };
  /** For each slot of the tiling. */
  private readonly backings: Look[];
  private fittings: { readonly x: number; readonly y: number; readonly look: Look }[] = [];
  /** How far from its centre a square's sprite may reach. Only true squares meet on whole pixels. */
  private readonly reach: number;

  constructor(
    private readonly pen: Pen,
    private readonly view: View,
  ) {
    const { mesh, reach } = view.placement;
    this.squares = new Int32Array(mesh.count);
    this.edges = new Int32Array(mesh.count);
    this.backings = view.placement.shapes.map(({ name }) => lookFor({ kind: "backing", shape: name }));
    this.takenAt = new Int32Array(mesh.count).fill(-1);
    this.reach = mesh.grid.tiling ? reach + OVERHANG : reach;
  }

  /** Takes in the looks of all that is in sight, and reports where any has changed. */
  update(looks: Looks, sight: Bounds, changed: (box: Bounds) => void): void {
    const { squares, edges, takenAt } = this;
    const { placement } = this.view;
    const cells = wholeCells(sight);
    const places = this.placesNear(cells);
    this.inSight = { cells, places };
    if (looks.changed) this.changes++;
    // An echo may come after its tile, when the change has already been taken in.
    const reaches = new Map<Square, number>();
    for (const { square, x, y } of places) {
      if (takenAt[square] !== this.changes) {
        const look = looks.of(square);
        const onEdges = looks.onEdges(square);
        if (onEdges !== edges[square]) reaches.set(square, placement.reach + OVERHANG);
        else if (look !== squares[square]) reaches.set(square, this.reach);
        squares[square] = look;
        edges[square] = onEdges;
        takenAt[square] = this.changes;
      }
      const reach = reaches.get(square);
      if (reach) changed(around(x, y, reach));
    }
    const before = this.fittings;
    this.fittings = looks.fittings().map(({ square, side, look }) => {
      const [x, y] = placement.centreOf(square);
      const [{ outward }] = placement.shapeOf(square).bordersOf(side);
      return { x: Math.round(x + outward[0] - 0.5) + 0.5, y: Math.round(y + outward[1] - 0.5) + 0.5, look };
    });
    // In the editor a tap or a drain can move, and must be wiped from where it was.
    for (const [these, those] of [
      [this.fittings, before],
      [before, this.fittings],
    ]) {
      for (const [at, { x, y, look }] of these.entries()) {
        const other = those.at(at);
        if (other?.look !== look || other.x !== x || other.y !== y) changed(around(x, y, 0.5));
      }
    }
  }

  draw(cells: Bounds, sprites: Sprites): void {
    const { pen, view, squares, edges, inSight } = this;
    const { ink } = pen;
    const { placement, left, top, size } = view;
    const put = (look: Look, x: number, y: number) => {
      const sprite = sprites.of(look);
      const side = sprite.width;
      ink.drawImage(sprite, left + Math.round(x * size - side / 2), top + Math.round(y * size - side / 2));
    };
    const places = inSight && isSame(inSight.cells, cells) ? inSight.places : this.placesNear(cells);
    const { left: x1, top: y1, right: x2, bottom: y2 } = grown(cells, this.reach);
    const touches = ({ x, y }: { x: number; y: number }) => x > x1 && x < x2 && y > y1 && y < y2;
    const box = view.pixelsOf(cells);
    const rectangle = [box.left, box.top, box.right - box.left, box.bottom - box.top] as const;

    clipped(ink, box, () => {
      const backed = placement.ragged ? places : [];
      if (backed.length > 0 && !backed.some(({ square }) => placement.outermost[square])) {
        ink.fillStyle = pen.palette.frame;
        ink.fillRect(...rectangle);
      } else {
        ink.clearRect(...rectangle);
        for (const { square, x, y } of backed) put(this.backings[placement.mesh.slotOf(square).index], x, y);
      }
      for (const place of places) {
        if (!touches(place)) continue;
        if (place.echo) ink.globalAlpha = ECHO_ALPHA;
        put(squares[place.square], place.x, place.y);
        if (place.echo) ink.globalAlpha = 1;
      }
      for (const { square, x, y } of places) if (edges[square] !== NOTHING) put(edges[square], x, y);
      for (const { look, x, y } of this.fittings.filter(touches)) put(look, x, y);
    });
  }

  private placesNear(cells: Bounds): Place[] {
    const { placement } = this.view;
    return placement.placesIn(grown(cells, placement.reach + OVERHANG));
  }
}
