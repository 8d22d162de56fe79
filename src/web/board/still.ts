import type { Scene } from "../../game/scene.ts";
import { Layers } from "./layers.ts";
import { groundOf, looksOf } from "./look.ts";
import { Mosaic } from "./mosaic.ts";
import { Motion } from "./motion.ts";
import { drawOverlay } from "./painter.ts";
import { type Palette, Pen } from "./pen.ts";
import { Sprites } from "./sprites.ts";
import { View } from "./view.ts";

function overview({ width, height }: HTMLCanvasElement, scene: Scene, fills = false): View {
  const room = { left: 0, top: 0, right: width, bottom: height };
  return new View({ ...groundOf(scene), room, upright: false, ratio: 1, overview: true, fills });
}

/** Draws the whole of any board at rest in the middle of a canvas, as large as fits: for a thumbnail. */
export function drawStill(canvas: HTMLCanvasElement, scene: Scene, palette: Palette): void {
  const view = overview(canvas, scene);
  const pen = new Pen(canvas, palette);
  const { ink } = pen;
  const { frame, placement } = view;
  const cells = view.cellsIn(frame);
  const layers = new Layers(pen, view);
  const sprites = new Sprites(view.size, palette);
  ink.clearRect(0, 0, canvas.width, canvas.height);
  layers.update(looksOf(scene, placement), cells, () => {});
  layers.draw(cells, sprites);
  sprites.close();
  if (placement.ragged) return;
  ink.globalCompositeOperation = "destination-over";
  ink.fillStyle = palette.frame;
  ink.beginPath();
  ink.roundRect(frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top, view.size * 0.18);
  ink.fill();
  ink.globalCompositeOperation = "source-over";
}

/** Draws a board of a few squares with all its marks, just as it would look in play. */
export function drawSample(canvas: HTMLCanvasElement, scene: Scene, palette: Palette): void {
  const mosaic = new Mosaic(new Pen(canvas, palette), overview(canvas, scene, true));
  mosaic.paint(looksOf(scene, mosaic.view.placement), () => drawOverlay(mosaic, scene, new Motion(), true));
  mosaic.sprites.close();
}
