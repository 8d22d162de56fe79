import type { App } from "../app/app.ts";
import { gridOf, type Scene } from "../game/scene.ts";
import type { Square } from "../pipes/grid.ts";
import { sourcesOfLooks } from "./board/look.ts";
import { Painter } from "./board/painter.ts";
import type { Palette } from "./board/pen.ts";
import type { Point } from "./board/run.ts";
import type { View } from "./board/view.ts";
import { boxOf, fitView, placeFrame } from "./layout.ts";
import { find } from "./ui/find.ts";
import { SquareGrid } from "./ui/square-grid.ts";
import { watch } from "./watch.ts";

/** The board in its room: keeps the view, and the canvas, the frame and the grid of cells in step with it. */
export class BoardPane {
  /** Of the board last shown. It outlives a pause, so that the player's zoom does. */
  view?: View;
  readonly painter = new Painter(find("canvas"));
  private readonly grid: SquareGrid;
  private readonly newSetting = watch();
  private readonly newCanvas = watch();
  private readonly newCells = watch();
  private showing = false;
  /** During a pan or zoom the grid only slides, because taking in new cells would cost a frame. */
  private moving = false;
  /** The square that the view last moved to show. */
  private followed?: Square;

  constructor(
    private readonly app: App,
    private readonly wake: () => void,
  ) {
    this.grid = new SquareGrid((pointer) => app.point(pointer));
  }

  get zooms(): boolean {
    return this.view?.dense === true;
  }

  zoom(factor: number, about?: Point): void {
    if (this.zooms) this.move((view) => view.zoomBy(factor, about));
  }

  pan(right: number, down: number): void {
    this.move((view) => view.pan(right, down));
  }

  private move(move: (view: View) => void): void {
    const { view } = this;
    if (!view || !this.showing) return;
    move(view);
    placeFrame(view, find(".frame"));
    this.moving = true;
    this.grid.follow(view, () => {
      this.moving = false;
      this.newCells();
      this.app.host.wake();
    });
    this.wake();
  }

  /** Whether the view was made for a scene's board. */
  suits(scene: Scene): boolean {
    return this.view?.setting.board === gridOf(scene);
  }

  /** Fits the view afresh if anything that shapes the `screen` has changed. */
  fit(scene: Scene, screen: readonly unknown[]): void {
    const kind = this.app.menu?.kind;
    const changed = this.newSetting(...screen, kind);
    if (!changed && this.showing) return;
    const view = fitView(scene, find(".room"), kind !== undefined);
    if (changed) this.view = view;
    this.app.faceState.viewTurn = view.turn;
    this.followed = undefined;
    this.moving = false;
  }

  /** Shows the game's scene, or else the bot's behind the title, or else nothing. */
  update(palette: Palette, scene?: Scene, backdrop?: Scene): void {
    const view = (scene ?? backdrop) && this.view;
    this.showing = view !== undefined;
    if (this.newCanvas(view, palette)) {
      const queued = scene?.family === "laying" && !this.app.menu;
      this.painter.reset(palette, view, queued ? boxOf(find(".queue")) : undefined);
      if (view) placeFrame(view, find(".frame"));
      if (scene) find(".pane").append(this.grid.element);
    }
    if (scene && view) this.follow(scene, view);
  }

  /** Keeps a hint or the keyboard's cursor in sight, and the browser's focus on the cursor. */
  private follow(scene: Scene, view: View): void {
    const { app, grid } = this;
    const keyed = scene.cursor?.by === "keys" ? scene.cursor.square : undefined;
    const wanted = (scene.family === "turning" ? scene.hint?.square : undefined) ?? keyed;
    const moved = wanted !== undefined && wanted !== this.followed;
    this.followed = wanted;
    if (scene.family === "turning") view.shiftTo(scene.shift);
    if (moved && view.zoomed) {
      view.reveal(wanted);
      placeFrame(view, find(".frame"));
    }
    const home = keyed ?? app.session?.seat.square ?? 0;
    if (!this.moving && this.newCells(...sourcesOfLooks(scene), view.squares, view.left, view.top, view.size, keyed))
      grid.update(view, scene, home);
    const onButton = document.activeElement?.matches("button,input");
    if (keyed !== undefined && !app.menu && (moved || !onButton)) grid.focus();
  }
}
