import { appearanceOf, FLOOR_ONLY, type Look, PIECE_ONLY } from "./appearance.ts";
import { ECHO_DEPTH } from "./look.ts";
import { box, type Palette, Pen } from "./pen.ts";
import { drawPiece, drawPieceFloor } from "./piece-art.ts";
import { angleOf } from "./run.ts";
import { drawRimFitting, drawTile, drawTileFloor } from "./tile-art.ts";

/** Each look, drawn once at one size and then only copied. */
export class Sprites {
  private readonly drawn = new Map<Look, ImageBitmap>();
  private readonly sheet: OffscreenCanvas;
  private readonly pen: Pen;

  constructor(
    readonly size: number,
    readonly palette: Palette,
  ) {
    this.sheet = new OffscreenCanvas(size, size);
    this.pen = new Pen(this.sheet.getContext("2d") as OffscreenCanvasRenderingContext2D, palette);
  }

  /** These sprites if they suit, or else new ones in their place. */
  static renewed(old: Sprites | undefined, size: number, palette: Palette): Sprites {
    if (old?.size === size && old.palette === palette) return old;
    for (const sprite of old?.drawn.values() ?? []) sprite.close();
    return new Sprites(size, palette);
  }

  of(look: Look): ImageBitmap {
    let sprite = this.drawn.get(look);
    if (!sprite) {
      this.pen.place(this.size / 2, this.size / 2, this.size);
      this.pen.aside(0, 0, 0, () => this.draw(look));
      sprite = this.sheet.transferToImageBitmap();
      this.drawn.set(look, sprite);
    }
    return sprite;
  }

  private draw(look: Look): void {
    const { pen, size } = this;
    const appearance = appearanceOf(look);
    if (!appearance) return;
    if ("facing" in appearance) {
      drawRimFitting(pen, appearance);
      return;
    }
    const echo = appearance.kind === "tile" && appearance.echo;
    if (echo) {
      pen.ink.rotate(angleOf(echo));
      pen.clip(`M-.5-.5h1v${ECHO_DEPTH}h-1z`);
      pen.ink.rotate(-angleOf(echo));
    }
    if (!(look & PIECE_ONLY)) {
      pen.fill(box(1), "frame");
      if (appearance.kind === "tile") drawTileFloor(pen, appearance);
      else drawPieceFloor(pen, appearance);
    }
    if (look & FLOOR_ONLY) return;
    if (appearance.kind === "tile") drawTile(pen, appearance, size);
    else drawPiece(pen, appearance);
    if (echo) pen.fill(box(1), "frame", 0.55);
  }
}
