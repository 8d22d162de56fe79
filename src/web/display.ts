import type { Square } from "../pipes/grid.ts";
import type { App } from "../play/app.ts";
import type { GameEvent } from "../play/game.ts";
import type { Action } from "../play/keys.ts";
import type { Scene } from "../play/scene.ts";
import type { Status } from "../play/stage.ts";
import { maskName } from "../play/words/names.ts";
import { Painter } from "./board/painter.ts";
import type { Point } from "./board/run.ts";
import type { View } from "./board/view.ts";
import { boxOf, fitView, gridOf, placeFrame } from "./layout.ts";
import { Theme } from "./theme.ts";
import { Announcer } from "./ui/announcer.ts";
import { patch } from "./ui/markup.ts";
import { page } from "./ui/page.ts";
import { SquareGrid } from "./ui/square-grid.ts";

const ZOOM_STEP = 1.4;

function find<Found extends Element = HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

function same(these: readonly unknown[], those: readonly unknown[]): boolean {
  return these.length === those.length && these.every((one, index) => one === those[index]);
}

/** What shows in a status, short of its meter's creep. */
function wordsOf(status?: Status): string {
  return status
    ? `${status.prompt}${status.meter?.label}${status.meter?.text}${status.stats.map(({ value }) => value)}`
    : "";
}

/** Shows the game: its words in the document, and its board on the canvas. */
export class Display {
  /** Of the board last shown. It outlives a pause, so that the player's zoom does. */
  view?: View;
  private readonly painter = new Painter(find("canvas"));
  private readonly announcer = new Announcer(find("[role=status]"));
  private readonly grid: SquareGrid;
  private readonly theme: Theme;
  /** What the view was fitted to, what the canvas was wiped for, and what the words said. */
  private fitted: unknown[] = [];
  private wiped: unknown[] = [];
  private words = "";
  private followed?: Square;
  private focused: unknown[] = [];
  private gauge: HTMLElement | null = null;

  constructor(
    private readonly app: App,
    private readonly wake: () => void,
  ) {
    this.grid = new SquareGrid((pointer) => app.point(pointer));
    this.theme = new Theme(app);
  }

  /** Does what the player asks, whether of the view or of the game. */
  readonly act = (action: Action): void => {
    if (action === "zoomIn" || action === "zoomOut") this.zoom(action === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else this.app.act(action);
  };

  zoom(factor: number, about?: Point): void {
    if (this.view?.dense) this.moveView((view) => view.zoomBy(factor, about));
  }

  pan(right: number, down: number): void {
    this.moveView((view) => view.pan(right, down));
  }

  private moveView(move: (view: View) => void): void {
    const { view } = this;
    if (!view || !this.app.scene) return;
    move(view);
    placeFrame(view, find(".frame"));
    this.grid.follow(view, () => this.update());
    this.wake();
  }

  notice(events: readonly GameEvent[]): void {
    const now = performance.now();
    if (!this.app.still) for (const event of events) this.painter.motion.take(event, now);
    this.announcer.update(this.app.announcement);
    this.words = "stale";
  }

  /** Brings the document up to date. */
  update(): void {
    const { app, grid } = this;
    const { palette } = this.theme;
    const { scene, menus } = app;
    const status = scene && app.status;
    const shown = scene ?? app.backdrop;
    this.words = wordsOf(status);
    this.announcer.update(app.announcement);
    this.render(scene, status);
    if (shown && this.refit(shown, status)) this.render(scene, status);

    const view = shown && this.view;
    if (!same(this.wiped, [view, palette])) {
      this.wiped = [view, palette];
      this.painter.reset(palette, view, scene?.family === "laying" && !menus.top ? boxOf(find(".queue")) : undefined);
      if (view) placeFrame(view, find(".frame"));
      if (scene) find(".pane").append(grid.element);
    }
    if (scene && view) this.updateBoard(scene, view);
    const current = [menus.top?.title, menus.top?.items.length, menus.focus];
    if (!same(this.focused, current)) document.querySelector<HTMLElement>(".current")?.focus();
    this.focused = current;
  }

  private render(scene?: Scene, status?: Status): void {
    const { app, view, act } = this;
    const wraps = scene?.family === "turning" && scene.board.grid.wrap;
    const queue = scene?.family === "laying" ? `Next: ${scene.game.queue.map(maskName).join(", ")}` : undefined;
    patch(find("main"), page(app, status && { status, act, wraps, queue, zooms: view?.dense === true }));
    this.gauge = document.querySelector(".filled");
  }

  /** Makes a new view if the board or its room has changed. */
  private refit(scene: Scene, status?: Status): boolean {
    const overview = this.app.menus.top !== undefined;
    const fitting = [gridOf(scene), overview, !status, !status?.working, innerWidth, innerHeight, devicePixelRatio];
    const room = find(".room");
    if (same(this.fitted, fitting) && this.wiped[0]) return false;
    const view = fitView(scene, room, overview);
    if (!same(this.fitted, fitting)) this.view = view;
    this.fitted = fitting;
    this.followed = undefined;
    this.app.viewTurn = view.turn;
    return true;
  }

  private updateBoard(scene: Scene, view: View): void {
    const { app, grid } = this;
    const keyed = scene.cursor?.by === "keys" ? scene.cursor.square : undefined;
    const wanted = (scene.family === "turning" ? scene.hint?.square : undefined) ?? keyed;
    if (scene.family === "turning") view.shiftTo(scene.shift);
    const moved = wanted !== undefined && wanted !== this.followed;
    if (moved && view.zoomed) {
      view.reveal(wanted);
      placeFrame(view, find(".frame"));
    }
    this.followed = wanted;
    grid.update(view, scene, app.table.match?.square ?? 0);
    const onButton = document.activeElement?.matches("button,input");
    if (keyed !== undefined && !app.menus.top && (moved || !onButton)) grid.focus();
  }

  /** Shows the present moment. Returns whether the next would look different even if the game stood still. */
  paint(now: number): boolean {
    const { app } = this;
    const { scene } = app;
    const shown = scene ?? app.backdrop;
    const status = scene && app.status;
    if ((scene && wordsOf(status) !== this.words) || (shown && gridOf(shown) !== this.fitted[0])) this.update();
    if (this.gauge && status?.meter) this.gauge.style.width = `${status.meter.fraction * 100}%`;
    return shown !== undefined && this.painter.paint(shown, now, app.still);
  }
}
