import type { Scene } from "../../game/scene.ts";
import { layingIn } from "../../game/scene.ts";
import { sidesWetBy } from "../../laying/flow.ts";
import type { Bounds } from "../../pipes/geometry.ts";
import { CROSS } from "../../pipes/side.ts";
import { watch } from "../watch.ts";
import { FLOOR_ONLY } from "./appearance.ts";
import { Fountain } from "./fountain.ts";
import type { Looks } from "./layers.ts";
import { drawLayingOverlay } from "./laying-overlay.ts";
import { looksOf, sourcesOfLooks } from "./look.ts";
import { drawFalling, drawLifted, drawRemark, lifts } from "./marks.ts";
import { Mosaic } from "./mosaic.ts";
import { Motion } from "./motion.ts";
import { type Palette, Pen } from "./pen.ts";
import { Queues } from "./queue.ts";
import { tileArt } from "./sprites.ts";
import type { View } from "./view.ts";

/** Paints scenes on the one canvas, which lies behind the whole page. */
export class Painter {
  motion = new Motion();
  private readonly newLooks = watch();
  private mosaic?: Mosaic;
  private queue?: Queues;

  private readonly fountain: Fountain;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.fountain = new Fountain(canvas);
  }

  /** Wipes the canvas, ready to paint through a view if there is one. */
  reset(palette: Palette, view?: View, queueRoom?: Bounds): void {
    const { canvas } = this;
    const { clientWidth, clientHeight } = document.documentElement;
    canvas.width = Math.round(clientWidth * devicePixelRatio);
    canvas.height = Math.round(clientHeight * devicePixelRatio);
    const pen = new Pen(canvas, palette);
    // A fountain runs on when a card opens beside the board, which changes the view but not the game.
    if (view?.setting.board !== this.mosaic?.view.setting.board) this.motion = new Motion();
    this.mosaic = view && new Mosaic(pen, view, this.mosaic?.sprites);
    this.queue = queueRoom && new Queues(pen, queueRoom);
    this.fountain.hide();
    this.motion.stirred = performance.now();
  }

  /** Returns whether the next frame would differ even if the scene did not. */
  paint(scene: Scene, now: number, still: boolean): boolean {
    const { mosaic, motion } = this;
    if (!mosaic) return false;
    const { placement, turn: quarters } = mosaic.view;
    motion.advance(now);
    if (scene.water) motion.flood(scene.water, still);

    const laying = layingIn(scene);
    const head = laying?.game.head;
    const lifted = motion.movements.filter(lifts).filter(({ square }) => square !== head?.square);
    const moving = lifted.map(({ square }) => square);
    const resting = looksOf(scene, placement, (square) =>
      square === head?.square ? sidesWetBy(head) : motion.awaitsWater(square) ? CROSS : 0,
    );
    const dry = looksOf(scene, placement, () => CROSS);
    const looks: Looks = {
      ...resting,
      changed: this.newLooks(...sourcesOfLooks(scene), motion.flooding, moving.join()),
      of: (square) => (moving.includes(square) ? dry.of(square) | FLOOR_ONLY : resting.of(square)),
    };
    const drawMoving = laying ? (laying.game.level.drop ? drawFalling : drawLifted) : tileArt().drawTurningTile;
    let pulsing = false;
    const behind = mosaic.paint(looks, () => {
      for (const movement of lifted) drawMoving(mosaic, movement, resting.of(movement.square));
      pulsing = drawOverlay(mosaic, scene, motion, still);
      for (const movement of motion.movements) drawRemark(mosaic, movement);
    });
    if (laying) this.queue?.paint(laying, quarters, motion.progressOf("deal"));
    const shown = scene.step || scene.editing ? undefined : laying;
    const won = shown?.spout ?? (shown?.game.cleared ? shown.game.stop : undefined);
    if (won) this.fountain.paint(mosaic.view, mosaic.pen.palette, won, motion.progressOf("fountain"));
    else this.fountain.hide();
    return behind || pulsing || motion.busy;
  }
}

/** Draws all that lies over a board's pipes. Returns whether any of it moves while the game stands still. */
export function drawOverlay(mosaic: Mosaic, scene: Scene, motion: Motion, still: boolean): boolean {
  if (scene.family === "turning") return tileArt().drawTurningOverlay(mosaic, scene, motion, still);
  drawLayingOverlay(mosaic, scene, motion, still);
  return false;
}
