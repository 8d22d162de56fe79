import type { Square } from "../../pipes/grid.ts";
import { type Look, PIECE_ONLY } from "./appearance.ts";
import type { Mosaic } from "./mosaic.ts";
import type { Movement } from "./motion.ts";
import { type Colour, circle, FULL_TURN } from "./pen.ts";
import { drawBurst, drawCheer, drawCrumbs } from "./remarks.ts";

export const CROSS_OUT = "M-.14-.14L.14.14M.14-.14L-.14.14";

/** Lines stay at least two pixels wide however small the squares are. */
function lineWidth({ view }: Mosaic, width: number): number {
  return Math.max(width, (2 * view.setting.ratio) / view.size);
}

function ringOf({ view }: Mosaic, square: Square): string {
  return view.placement.shapeOf(square).ring;
}

export function drawRing(mosaic: Mosaic, square: Square, colour: Colour, alpha = 1, dashes: number[] = []): void {
  const { pen } = mosaic;
  const width = lineWidth(mosaic, 0.045);
  if (mosaic.over(square, 0.465 + width / 2))
    pen.dashed(dashes, () => pen.stroke(ringOf(mosaic, square), colour, width, alpha));
}

/** Marks the square that advice is about. Its corners tell it from the cursor's ring. */
export function drawTarget(mosaic: Mosaic, square: Square, colour: Colour, alpha = 1): void {
  if (!mosaic.over(square, 0.6)) return;
  mosaic.pen.fill(ringOf(mosaic, square), colour, 0.16 * alpha);
  mosaic.pen.stroke(mosaic.view.placement.shapeOf(square).brackets, colour, lineWidth(mosaic, 0.085), alpha);
}

/** Says that a tile, or an edge at a point of it, is wrong. It stands on a disc, to show on any pipe, even a red one. */
export function drawCross(mosaic: Mosaic, square: Square, radius = 0.25, x = 0, y = 0): void {
  const { pen } = mosaic;
  if (!mosaic.over(square, 1.4 * radius, x, y)) return;
  pen.ink.scale(radius / 0.25, radius / 0.25);
  pen.fill(circle(0.32), "square");
  pen.fill(circle(0.25), "text");
  pen.stroke(circle(0.25), "danger", 0.06);
  pen.ink.scale(0.8, 0.8);
  pen.stroke(CROSS_OUT, "square", 0.11);
}

/** A spot of light in the water. */
export function drawGleam(
  mosaic: Mosaic,
  square: Square,
  x: number,
  y: number,
  radius: number,
  strength: number,
): void {
  if (!mosaic.over(square, radius, x, y)) return;
  mosaic.pen.blob(0, 0, radius, "glow", 0.3 * strength);
  for (const part of [0.68, 0.45]) mosaic.pen.blob(0, 0, radius * part, "foam", 0.45 * strength);
}

/** Whether a movement takes its square's piece off the floor. */
export function lifts({ kind }: Movement): boolean {
  return kind === "land" || kind === "turn";
}

/** A piece landing with a bounce. */
export function drawLifted(mosaic: Mosaic, { square, progress }: Movement, look: Look): void {
  const { pen, sprites } = mosaic;
  if (!mosaic.over(square, 0.72)) return;
  const bounce = 0.3 * (1 - progress) ** 2 * Math.cos(progress * FULL_TURN * 1.2);
  pen.sprite(sprites.of(look | PIECE_ONLY), 1 + bounce);
}

/** A piece of a bonus round, on its way down from the top row. */
export function drawFalling(mosaic: Mosaic, { square, progress }: Movement, look: Look): void {
  const rows = Math.floor(square / mosaic.view.setting.board.width);
  if (mosaic.over(square, 0.5, 0, -rows * (1 - progress ** 2))) mosaic.pen.sprite(mosaic.sprites.of(look | PIECE_ONLY));
}

/** A square shaking its head at a move, a pipe lighting up as it is linked, or a cheer. */
export function drawRemark(mosaic: Mosaic, { kind, square, amount, progress, cheer, still }: Movement): void {
  const { pen } = mosaic;
  if (cheer) drawCheer(mosaic, cheer, progress, still);
  else if (kind === "burst") drawBurst(mosaic, square, amount, progress);
  else if (kind === "crumble") drawCrumbs(mosaic, square, progress);
  else if (kind === "link" && progress > 0 && mosaic.over(square)) {
    pen.fill(ringOf(mosaic, square), "accent", 0.4 * (1 - progress));
    pen.stroke(ringOf(mosaic, square), "accent", 0.05, 1 - progress);
  } else if (kind === "shake") {
    const sway = still ? 0 : 0.07 * Math.sin(progress * FULL_TURN * 3) * (1 - progress);
    if (mosaic.over(square, 0.6, sway)) pen.stroke(ringOf(mosaic, square), "text", 0.06, 1 - progress);
  }
}
