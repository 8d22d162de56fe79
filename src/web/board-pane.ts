import { createRef } from "preact";
import type { App } from "../app/app.ts";
import type { Action } from "../app/keys.ts";
import type { Pointer } from "../app/pointer.ts";
import { gridOf, type Scene } from "../game/scene.ts";
import type { Square } from "../pipes/grid.ts";
import { sourcesOfLooks } from "./board/look.ts";
import { Painter } from "./board/painter.ts";
import type { Palette } from "./board/pen.ts";
import type { Point } from "./board/run.ts";
import type { View } from "./board/view.ts";
import { boxOf, fitView, placeFrame } from "./layout.ts";
import { SquareGrid } from "./ui/square-grid.ts";
import { watch } from "./watch.ts";

const ZOOMS: Partial<Record<Action, number>> = { zoomIn: 1.4, zoomOut: 1 / 1.4 };

/**
 * One seat's board: keeps its view, and keeps the canvas, the frame and the grid of cells in step with that. The canvas
 * covers the window, so that the queue can be painted wherever the layout puts it.
 */
export class BoardPane {
  /** The elements that the `Board` and `Next` components render for this pane. */
  readonly room = createRef<HTMLDivElement>();
  readonly frame = createRef<HTMLDivElement>();
  readonly cells = createRef<HTMLDivElement>();
  readonly queue = createRef<HTMLDivElement>();
  readonly painter: Painter;
  /** Of the board last shown. It outlives a pause, so that the player's zoom does. */
  view?: View;
  private readonly grid = new SquareGrid((pointer) => this.point(pointer));
  private readonly newSetting = watch();
  private readonly newRoom = watch();
  private readonly newCanvas = watch();
  private readonly newCells = watch();
  /** During a pan or zoom the grid only slides, because taking in new cells would cost a frame. */
  private moving = false;
  /** The square that the view last moved to show. */
  private followed?: Square;

  constructor(
    private readonly app: App,
    private readonly seat: number,
    canvas: HTMLCanvasElement,
    private readonly askFrame: () => void,
  ) {
    this.painter = new Painter(canvas);
  }

  get zooms(): boolean {
    return this.view?.dense === true;
  }

  /** Does what the player at this board asks, whether of the view or of the game. */
  readonly act = (action: Action): void => {
    const factor = ZOOMS[action];
    if (factor) this.zoom(factor);
    else this.app.act(action, this.seat);
  };

  point(pointer: Pointer): void {
    this.app.point(pointer, this.seat);
  }

  zoom(factor: number, about?: Point): void {
    if (this.zooms) this.move((view) => view.zoomBy(factor, about));
  }

  pan(right: number, down: number): void {
    this.move((view) => view.pan(right, down));
  }

  /** Whether the view was made for a scene's board. */
  suits(scene: Scene): boolean {
    return this.view?.setting.board === gridOf(scene);
  }

  /** Fits the view to the room just rendered, if anything that shapes it has changed. */
  fit(scene: Scene): void {
    const room = this.room.current;
    if (!room) return;
    const kind = this.app.menu?.kind;
    const working = scene.family === "laying" && scene.step !== undefined;
    const changed = this.newSetting(gridOf(scene), kind, working, innerWidth, innerHeight, devicePixelRatio);
    if (!this.newRoom(room) && !changed) return;
    const view = fitView(scene, room, kind !== undefined);
    if (changed) this.view = view;
    this.app.faceState.viewTurn = view.turn;
    this.followed = undefined;
    this.moving = false;
  }

  /** Gets ready to paint a scene, or wipes the canvas if there is none. Only a `reachable` board has a grid of cells. */
  update(palette: Palette, scene: Scene | undefined, reachable: boolean): void {
    const view = scene && this.view;
    if (this.newCanvas(view, palette)) {
      const queue = this.app.menu ? null : this.queue.current;
      this.painter.reset(palette, view, queue ? boxOf(queue) : undefined);
      this.placeFrame();
      if (reachable) this.cells.current?.append(this.grid.element);
    }
    if (reachable && scene && view) this.follow(scene, view);
  }

  private placeFrame(): void {
    if (this.view && this.frame.current) placeFrame(this.view, this.frame.current);
  }

  private move(move: (view: View) => void): void {
    const { view } = this;
    if (!view || !this.room.current) return;
    move(view);
    this.placeFrame();
    this.moving = true;
    this.grid.follow(view, () => {
      this.moving = false;
      this.newCells();
      this.app.host.wake();
    });
    this.askFrame();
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
      this.placeFrame();
    }
    const home = keyed ?? app.session?.seats[this.seat]?.square ?? 0;
    if (!this.moving && this.newCells(...sourcesOfLooks(scene), view.shift, view.left, view.top, view.size, keyed))
      grid.update(view, scene, home);
    const onButton = document.activeElement?.matches("button,input");
    if (keyed !== undefined && !app.menu && (moved || !onButton)) grid.focus();
  }
}
