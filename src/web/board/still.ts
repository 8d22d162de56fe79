import type { Scene } from "../../game/scene.ts";
import { Layers } from "./layers.ts";
import { groundOf, looksOf } from "./look.ts";
import { type Palette, Pen } from "./pen.ts";
import { Sprites } from "./sprites.ts";
import { View } from "./view.ts";

/** Draws the whole of any board at rest in the middle of a canvas, as large as fits: for a thumbnail. */
export function drawStill(canvas: HTMLCanvasElement | OffscreenCanvas, scene: Scene, palette: Palette): void {
  const { width, height } = canvas;
  const room = { left: 0, top: 0, right: width, bottom: height };
  const view = new View({ ...groundOf(scene), room, upright: false, ratio: 1, overview: true });
  const pen = new Pen(canvas.getContext("2d") as CanvasRenderingContext2D, palette);
  const { ink } = pen;
  const { frame, placement } = view;
  const cells = view.cellsIn(frame);
  const layers = new Layers(pen, view);
  const sprites = new Sprites(view.size, palette);
  ink.clearRect(0, 0, width, height);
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
