import { createRef } from "preact";
import type { App } from "../app/app.ts";
import type { Action } from "../app/controls/keys.ts";
import type { Pointer } from "../app/controls/pointer.ts";
import { attentionIn, eventsOn } from "../app/play/events.ts";
import { type AppEvent, gameEventsIn } from "../app/services/outbox.ts";
import { gridOf, type Scene } from "../game/scene.ts";
import type { Square } from "../pipes/grid.ts";
import type { Point } from "../pipes/tilings.ts";
import { sourcesOfLooks } from "./board/look.ts";
import { Painter } from "./board/painter.ts";
import type { Palette } from "./board/pen.ts";
import type { View } from "./board/view.ts";
import type { Chore } from "./frames.ts";
import { boxOf, fitView, placeFrame } from "./layout.ts";
import { SquareGrid } from "./ui/square-grid.tsx";
import { Viewfinder } from "./viewfinder.ts";
import { watch } from "./watch.ts";

const ZOOMS: Partial<Record<Action, number>> = { zoomIn: 1.4, zoomOut: 1 / 1.4 };
const FEW_CELLS = 250;

/**
 * The board in one corner: keeps its view, and keeps the canvas, the frame and the grid of cells in step with that. The canvas
 * covers the window, so that the queue can be painted wherever the layout puts it.
 */
export class BoardPane {
  /** The elements that the `Board` and `Next` components render for this pane. */
  readonly room = createRef<HTMLDivElement>();
  readonly frame = createRef<HTMLDivElement>();
  readonly cells = createRef<HTMLDivElement>();
  readonly queue = createRef<HTMLDivElement>();
  readonly painter: Painter;
  /** Whether the player has unfolded the rare tools beside it. */
  allTools = false;
  /** Of the board last shown. */
  view?: View;
  private readonly grid = new SquareGrid(
    this.cells,
    (pointer) => this.point(pointer),
    (chore) => this.askFrame(chore),
  );
  private readonly viewfinder: Viewfinder;
  private readonly roomWatcher = new ResizeObserver(() => this.checkRoom());
  private readonly newSetting = watch();
  private readonly newWindow = watch();
  private readonly newCursor = watch();
  private readonly newCanvas = watch();
  private readonly newCells = watch();
  private readonly newHolder = watch();
  /** What the cells are to be named after. */
  private followed?: { readonly scene: Scene; readonly view: View };
  /** During a pan or zoom the grid only slides, because taking in new cells would cost a frame. */
  private moving = false;
  private reshapings = 0;
  /** Since the last update: the square that needs seeing, and whether a pointer has pressed the board. */
  private attention?: Square;
  private pointed = false;

  constructor(
    private readonly app: App,
    private readonly corner: number,
    readonly canvas: HTMLCanvasElement,
    private readonly askFrame: (chore?: Chore) => void,
  ) {
    this.painter = new Painter(canvas);
    this.viewfinder = new Viewfinder(app.viewpoints);
  }

  get zooms(): boolean {
    return this.view?.dense === true;
  }

  /** Does what the player at this board asks, whether of the view or of the game. */
  readonly act = (action: Action): void => {
    const factor = ZOOMS[action];
    if (factor) this.zoom(factor);
    else this.app.act(action, this.corner);
  };

  point(pointer: Pointer): void {
    this.pointed ||= pointer.does !== "hover" && pointer.does !== "focus";
    this.app.point(pointer, this.corner);
  }

  zoom(factor: number, about?: Point): void {
    this.move((view) => view.zoomBy(factor, about));
  }

  pan(right: number, down: number): void {
    this.move((view) => view.pan(right, down));
  }

  /** Whether the view was made for a scene's board. */
  suits(scene: Scene): boolean {
    return this.view?.setting.board === gridOf(scene);
  }

  /** Animates what has just happened, and takes note of where. */
  hear(events: readonly AppEvent[]): void {
    const now = performance.now();
    const { scene, still } = this.app;
    for (const event of eventsOn(this.corner, scene, gameEventsIn(events))) this.painter.motion.take(event, now, still);
    this.attention = attentionIn(events) ?? this.attention;
  }

  /** Fits the view to the room just rendered, if anything that shapes it has changed. */
  fit(scene: Scene): void {
    const room = this.room.current;
    if (!room) return;
    const kind = this.app.menu?.kind;
    const working = scene.step !== undefined;
    const resized = this.newWindow(innerWidth, innerHeight, devicePixelRatio);
    if (!this.newSetting(room, gridOf(scene), kind, working, this.reshapings) && !resized) return;
    // "How it works" shrinks the board, and its button must stay under the finger that pressed it.
    this.view = fitView(scene, room, {
      overview: kind !== undefined,
      backdrop: kind === "home",
      steady: working && !resized,
    });
    if (scene.shift) this.view.shiftTo(scene.shift);
    this.viewfinder.adopt(this.view, scene, this.home);
    // Words and pictures that follow the view were rendered before it was fitted.
    if (this.app.faceState.viewTurn !== this.view.turn) this.app.host.wake();
    this.app.faceState.viewTurn = this.view.turn;
    this.moving = false;
    this.roomWatcher.disconnect();
    this.roomWatcher.observe(room);
  }

  /** Gets ready to paint a scene, or wipes the canvas if there is none. Only a `reachable` board has a grid of cells. */
  update(palette: Palette, scene: Scene | undefined, reachable: boolean): void {
    const view = scene && this.view;
    if (this.newCanvas(view, palette)) {
      const queue = this.app.menu ? null : this.queue.current;
      this.painter.reset(palette, view, queue ? boxOf(queue) : undefined);
      this.placeFrame();
    }
    this.followed = undefined;
    if (reachable && scene && view) this.follow(scene, view);
  }

  private placeFrame(): void {
    if (this.view && this.frame.current) placeFrame(this.view, this.frame.current);
  }

  private move(move: (view: View) => void): void {
    const { view } = this;
    if (!view || !this.room.current || !this.zooms) return;
    move(view);
    this.viewfinder.note(view);
    this.placeFrame();
    this.moving = true;
    this.grid.follow(view, () => {
      this.moving = false;
      this.newCells();
      this.viewfinder.store();
      this.app.host.wake();
    });
    this.askFrame();
  }

  /** Where the cursor is, even while it is hidden. */
  private get home(): Square {
    return this.app.session?.seats[this.corner]?.square ?? 0;
  }

  /** A room also changes with what is round it, as when the typeface arrives or the words grow. */
  private checkRoom(): void {
    const room = this.room.current;
    if (!room || JSON.stringify(boxOf(room)) === JSON.stringify(this.view?.room)) return;
    this.reshapings++;
    this.app.host.wake();
  }

  /** Keeps what matters in sight, the cells on their squares, and the browser's focus on the keyboard's cursor. */
  private follow(scene: Scene, view: View): void {
    const keyed = keyedIn(scene);
    if (scene.shift) view.shiftTo(scene.shift);
    const hinted = "hint" in scene && scene.hint !== undefined;
    // The board must not slide from under a pointer that has just pressed it.
    if (this.viewfinder.follow(view, this.pointed ? undefined : this.attention, keyed, hinted)) this.placeFrame();
    this.attention = undefined;
    this.pointed = false;
    this.followed = { scene, view };
    // A small board comes with its cells. A big one has enough to do in its first frame.
    if (this.newHolder(this.cells.current, view) && view.placement.mesh.count <= FEW_CELLS) this.nameCells();
    else this.askFrame(this.nameCells);
  }

  private readonly nameCells = (): void => {
    const { app, grid } = this;
    if (!this.followed) return;
    const { scene, view } = this.followed;
    const keyed = keyedIn(scene);
    const sources = [this.cells.current, view, view.shift, view.left, view.top, view.size, ...sourcesOfLooks(scene)];
    if (!this.moving && this.newCells(...sources, keyed)) grid.update(view, scene, keyed ?? this.home);
    const moved = this.newCursor(keyed);
    const onButton = document.activeElement?.matches("button,input");
    // The browser has one focus, and two cursors must not fight over it.
    if (this.corner === 0 && keyed !== undefined && !app.menu && (moved || !onButton)) grid.focus();
  };
}

/** The square that the keyboard's cursor is on, if it shows. */
function keyedIn({ cursor }: Scene): Square | undefined {
  return cursor?.by === "keys" ? cursor.square : undefined;
}
