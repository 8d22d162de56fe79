import type { Square } from "../../pipes/grid.ts";
import type { Scene } from "../../play/scene.ts";
import { drawHead, drawLayingOverlay } from "./laying-overlay.ts";
import { FLOOR_ONLY, lookOf, rimLookOf, WET } from "./look.ts";
import { drawMovement, lifts } from "./marks.ts";
import { Mosaic } from "./mosaic.ts";
import { Motion } from "./motion.ts";
import { type Palette, Pen } from "./pen.ts";
import { Queue } from "./queue.ts";
import { drawTurningOverlay } from "./turning-overlay.ts";
import type { Box, View } from "./view.ts";

/** Paints scenes on the one canvas, which lies behind the whole page. */
export class Painter {
  motion = new Motion();
  private mosaic?: Mosaic;
  private queue?: Queue;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Wipes the canvas, ready to paint through a view if there is one. */
  reset(palette: Palette, view?: View, queueRoom?: Box): void {
    const { canvas } = this;
    const { clientWidth, clientHeight } = document.documentElement;
    canvas.width = Math.round(clientWidth * devicePixelRatio);
    canvas.height = Math.round(clientHeight * devicePixelRatio);
    const pen = new Pen(canvas.getContext("2d") as CanvasRenderingContext2D, palette);
    this.mosaic = view && new Mosaic(pen, view, this.mosaic?.sprites);
    this.queue = queueRoom && new Queue(pen, queueRoom);
    this.motion = new Motion();
    this.motion.stirred = performance.now();
  }

  /** Returns whether the next frame would differ even if the scene did not. */
  paint(scene: Scene, now: number, still: boolean): boolean {
    const { mosaic, motion } = this;
    if (!mosaic) return false;
    const quarters = mosaic.view.turn;
    motion.advance(now);
    if (scene.family === "turning") motion.flood(scene.water, still);

    const head = scene.family === "laying" ? scene.game.head.square : undefined;
    const lifted = motion.movements.filter(lifts).map(({ square }) => square);
    const resting = (square: Square) => lookOf(scene, square, quarters) & (motion.awaitsWater(square) ? ~WET : -1);
    const looks = {
      of: (square: Square) =>
        square === head || lifted.includes(square) ? (resting(square) & ~WET) | FLOOR_ONLY : resting(square),
      beyond: (square: Square, side: Parameters<typeof rimLookOf>[2]) => rimLookOf(scene, square, side, quarters),
    };
    let pulsing = false;
    const behind = mosaic.paint(looks, () => {
      const drawMovements = (lifting: boolean) => {
        for (const movement of motion.movements) {
          if (lifts(movement) === lifting && !(lifting && movement.square === head))
            drawMovement(mosaic, movement, resting);
        }
      };
      drawMovements(true);
      if (scene.family === "laying") {
        drawHead(mosaic, scene);
        drawLayingOverlay(mosaic, scene, motion, still);
      } else pulsing = drawTurningOverlay(mosaic, scene, motion, still);
      drawMovements(false);
    });
    if (scene.family === "laying") {
      const { queue, tick, readyAt } = scene.game;
      this.queue?.paint(queue, quarters, motion.progressOf("deal"), tick >= readyAt);
    }
    return behind || pulsing || motion.busy;
  }
}
