import { type Look, PIECE_ONLY } from "./appearance.ts";
import type { Mosaic } from "./mosaic.ts";
import { easeOut, type Movement } from "./motion.ts";

/** A tile easing round. A rhombus is a square leaning over, so its pipes turn as a square's would, and lean with it. */
export function drawTurningTile(mosaic: Mosaic, { square, amount, progress }: Movement, look: Look): void {
  const { pen, sprites, view } = mosaic;
  const { borders, slot } = view.placement.shapeOf(square);
  if (!mosaic.over(square, 0.78)) return;
  const lean = new DOMMatrix(
    slot.polygon === "rhombus" ? [...borders[0].middle, ...borders[1].middle, 0, 0] : undefined,
  );
  const degrees = (-amount * 360 * (1 - easeOut(progress))) / borders.length;
  const { a, b, c, d } = lean.rotate(degrees).multiply(lean.inverse());
  const sprite = sprites.of(look | PIECE_ONLY);
  pen.ink.transform(a, b, c, d, 0, 0);
  pen.sprite(sprite, sprite.width / sprites.size);
}
