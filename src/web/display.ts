import type { App } from "../app/app.ts";
import type { Action } from "../app/keys.ts";
import { type AppEvent, announcementIn, gameEventsIn } from "../app/outbox.ts";
import type { Status } from "../app/status.ts";
import { gridOf, type Scene } from "../game/scene.ts";
import { maskName } from "../messages/names.ts";
import type { BoardPane } from "./board-pane.ts";
import { Theme } from "./theme.ts";
import { Announcer } from "./ui/announcer.ts";
import { find } from "./ui/find.ts";
import { patch } from "./ui/markup.ts";
import { page } from "./ui/page.ts";
import { watch } from "./watch.ts";

const ZOOM_STEP = 1.4;

/** Milliseconds between looks at the status while only time is passing. The meter glides from one to the next. */
const GLANCE = 100;

/** All that shows of a game round its board, short of the meter's creep. */
function wordsOf({ meter, ...rest }: Status, scene: Scene): string {
  return JSON.stringify([
    rest,
    meter?.label,
    meter?.text,
    meter?.planned,
    scene.family === "laying" && scene.game.queue,
  ]);
}

/** Shows the game: its words in the document whenever they change, and its board on every frame. */
export class Display {
  private readonly announcer = new Announcer(find("[role=status]"));
  private readonly theme: Theme;
  private readonly newFocus = watch();
  private readonly newScreen = watch();
  private readonly newWords = watch();
  /** Whether the frame to come has had a move to deal with, and whether the last one had. */
  private loaded = false;
  private putOff = false;
  private nextGlance = 0;
  /** Whether the first frame has been drawn. The bot's game behind the title waits for that, so that the menu need not. */
  opened = false;
  private gauge: HTMLElement | null = null;

  constructor(
    private readonly app: App,
    private readonly pane: BoardPane,
  ) {
    this.theme = new Theme(app);
  }

  private get backdrop(): Scene | undefined {
    return this.opened ? this.app.backdrop : undefined;
  }

  /** Does what the player asks, whether of the view or of the game. */
  readonly act = (action: Action): void => {
    if (action === "zoomIn" || action === "zoomOut") this.pane.zoom(action === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else this.app.act(action);
  };

  hear(events: readonly AppEvent[]): void {
    const now = performance.now();
    if (!this.app.still) for (const event of gameEventsIn(events)) this.pane.painter.motion.take(event, now);
    this.announcer.add(announcementIn(events));
    this.loaded = true;
    this.nextGlance = 0;
  }

  /** Brings the document up to date. During play its numbers are left to a frame with less to do. */
  update(): void {
    const { app, pane } = this;
    const { palette } = this.theme;
    const { scene, menu, focus } = app;
    const { backdrop } = this;
    const shown = scene ?? backdrop;
    const working = scene?.family === "laying" && scene.step !== undefined;
    const screen = [shown && gridOf(shown), working, innerWidth, innerHeight, devicePixelRatio];
    this.nextGlance = 0;
    if (this.newScreen(...screen, menu, focus, app.notice, app.settings.muted)) {
      this.write(scene);
      // Whether there are buttons to zoom with is known only once the board has been fitted.
      const { zooms } = pane;
      if (shown) pane.fit(shown, screen);
      if (pane.zooms !== zooms) this.write(scene);
    }
    pane.update(palette, scene, backdrop);
    const moved = this.newFocus(menu?.title, menu?.items.length, focus);
    if (moved && menu) find(".current").focus();
  }

  private write(scene?: Scene): void {
    const status = scene && this.app.status;
    this.newWords(scene && status && wordsOf(status, scene));
    this.render(scene, status);
  }

  private render(scene?: Scene, status?: Status): void {
    const { app, pane, act } = this;
    const wraps = scene?.family === "turning" && scene.board.grid.wrap;
    const queue = scene?.family === "laying" ? `Next: ${scene.game.queue.map(maskName).join(", ")}` : undefined;
    patch(find("main"), page(app, status && { status, act, wraps, queue, zooms: pane.zooms }));
    this.gauge = document.querySelector(".filled");
  }

  /** Shows the present moment. Returns whether the next would look different even if the game stood still. */
  paint(now: number): boolean {
    const { app, pane } = this;
    const { scene } = app;
    const shown = scene ?? this.backdrop;
    if (!shown) return false;
    if (!pane.suits(shown)) this.update();
    const moving = pane.painter.paint(shown, now, app.still);
    this.putOff = this.loaded && !this.putOff;
    this.loaded = false;
    const lastFrame = !moving && app.rest > 0;
    if (scene && !this.putOff && (lastFrame || now >= this.nextGlance)) {
      this.updateWords(scene);
      this.nextGlance = now + GLANCE;
    }
    return moving || this.putOff;
  }

  private updateWords(scene: Scene): void {
    const { status } = this.app;
    if (!status) return;
    if (this.newWords(wordsOf(status, scene))) {
      this.render(scene, status);
      this.update();
    }
    if (this.gauge && status.meter) this.gauge.style.width = `${status.meter.fraction * 100}%`;
  }
}
