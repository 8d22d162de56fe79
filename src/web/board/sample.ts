import type { Scene } from "../../game/scene.ts";
import { drawLayingOverlay } from "./laying-overlay.ts";
import { groundOf, looksOf } from "./look.ts";
import { Mosaic } from "./mosaic.ts";
import { Motion } from "./motion.ts";
import { type Palette, Pen } from "./pen.ts";
import { drawTurningOverlay } from "./turning-overlay.ts";
import { View } from "./view.ts";

/** Draws a board of a few squares with all its marks, just as it would look in play. */
export function drawSample(canvas: HTMLCanvasElement, scene: Scene, palette: Palette): void {
  const room = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
  const view = new View({ ...groundOf(scene), room, upright: false, ratio: 1, overview: true, fills: true });
  const pen = new Pen(canvas.getContext("2d") as CanvasRenderingContext2D, palette);
  const mosaic = new Mosaic(pen, view);
  const draw =
    scene.family === "laying"
      ? () => drawLayingOverlay(mosaic, scene, new Motion(), true)
      : () => drawTurningOverlay(mosaic, scene, new Motion(), true);
  mosaic.paint({ ...looksOf(scene, view.placement), changed: true }, draw);
  mosaic.sprites.close();
}
