import { inPart } from "../../app/services/parts.ts";
import { type Appearance, appearanceOf, FLOOR_ONLY, type Look, PIECE_ONLY } from "./appearance.ts";
import { box, type Palette, Pen } from "./pen.ts";
import { drawPiece, drawPieceFloor } from "./piece-art.ts";
import { shapeNamed } from "./tile-shape.ts";

export const tileArt = inPart("modes", () => import("./tiles.ts"));

/** How far a wall, a mark or the board's rim may stand out from its tile, in cells. */
export const OVERHANG = 0.24;

/** How much of that is kept for setting a sprite down on the nearest pixel. */
const SLACK = 0.06;

/** A sprite's side, in cells. Its square's centre is at its centre. */
function spanOf(appearance?: Appearance): number {
  if (!appearance || !("shape" in appearance)) return 1;
  const { reach } = shapeNamed(appearance.shape);
  if (appearance.kind !== "tile") return 2 * (reach + OVERHANG - SLACK);
  return appearance.shape[0] === "square" ? 1 : 2 * (reach + SLACK);
}

/** Each look, drawn once at one size and then only copied. */
export class Sprites {
  private readonly drawn = new Map<Look, ImageBitmap>();
  /** One to draw on for each size of sprite. */
  private readonly sheets = new Map<number, Pen>();

  constructor(
    readonly size: number,
    readonly palette: Palette,
  ) {}

  /** These sprites if they suit, or else new ones in their place. */
  static renewed(old: Sprites | undefined, size: number, palette: Palette): Sprites {
    if (old?.size === size && old.palette === palette) return old;
    old?.close();
    return new Sprites(size, palette);
  }

  close(): void {
    for (const sprite of this.drawn.values()) sprite.close();
    this.drawn.clear();
  }

  of(look: Look): ImageBitmap {
    let sprite = this.drawn.get(look);
    if (!sprite) {
      const { size } = this;
      const appearance = appearanceOf(look);
      // Growing by the same on each side keeps a square's sprites on whole pixels.
      const side = Math.max(1, size + 2 * Math.round(((spanOf(appearance) - 1) * size) / 2));
      const pen = this.sheetOf(side);
      pen.place(side / 2, side / 2, size);
      if (appearance) pen.aside(0, 0, 0, () => this.draw(pen, appearance, look));
      sprite = (pen.ink.canvas as OffscreenCanvas).transferToImageBitmap();
      this.drawn.set(look, sprite);
    }
    return sprite;
  }

  private sheetOf(side: number): Pen {
    const pen = this.sheets.get(side) ?? new Pen(new OffscreenCanvas(side, side), this.palette);
    this.sheets.set(side, pen);
    return pen;
  }

  private draw(pen: Pen, appearance: Appearance, look: Look): void {
    const [floor, piece] = [!(look & PIECE_ONLY), !(look & FLOOR_ONLY)];
    if ("facing" in appearance) tileArt().drawRimFitting(pen, appearance);
    else if (appearance.kind === "backing") tileArt().drawBacking(pen, shapeNamed(appearance.shape));
    else if (appearance.kind === "edges") tileArt().drawEdges(pen, appearance);
    else if (appearance.kind === "tile") {
      if (floor) tileArt().drawTileFloor(pen, appearance);
      if (piece) tileArt().drawTile(pen, appearance, this.size);
    } else {
      if (floor) pen.fill(box(1), "frame");
      if (floor) drawPieceFloor(pen, appearance);
      if (piece) drawPiece(pen, appearance);
    }
  }
}
