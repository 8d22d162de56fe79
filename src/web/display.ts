import type { App } from "../play/app.ts";
import type { GameEvent } from "../play/game.ts";
import type { Action } from "../play/keys.ts";
import type { Scene } from "../play/scene.ts";
import type { Status } from "../play/stage.ts";
import { maskName } from "../play/words/names.ts";
import type { BoardPane } from "./board-pane.ts";
import { Theme } from "./theme.ts";
import { Announcer } from "./ui/announcer.ts";
import { find } from "./ui/find.ts";
import { patch } from "./ui/markup.ts";
import { page } from "./ui/page.ts";
import { watch } from "./watch.ts";

const ZOOM_STEP = 1.4;

/** What in a status can change with time alone, short of its meter's creep. */
function wordsOf({ prompt, meter, stats, buttons }: Status): string {
  return `${prompt}${meter?.label}${meter?.text}${stats.map(({ value }) => value)}${buttons.at(-1)?.label}`;
}

/** Shows the game: its words in the document whenever they change, and its board on every frame. */
export class Display {
  private readonly announcer = new Announcer(find("[role=status]"));
  private readonly theme: Theme;
  private readonly newFocus = watch();
  private words?: string;
  private gauge: HTMLElement | null = null;

  constructor(
    private readonly app: App,
    private readonly pane: BoardPane,
  ) {
    this.theme = new Theme(app);
  }

  /** Does what the player asks, whether of the view or of the game. */
  readonly act = (action: Action): void => {
    if (action === "zoomIn" || action === "zoomOut") this.pane.zoom(action === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else this.app.act(action);
  };

  notice(events: readonly GameEvent[]): void {
    const now = performance.now();
    if (!this.app.still) for (const event of events) this.pane.painter.motion.take(event, now);
    this.announcer.update(this.app.announcement);
    this.words = undefined;
  }

  /** Brings the document up to date. */
  update(): void {
    const { app, pane } = this;
    const { palette } = this.theme;
    const { scene, backdrop, menus } = app;
    const status = scene && app.status;
    const shown = scene ?? backdrop;
    this.words = status && wordsOf(status);
    this.announcer.update(app.announcement);
    this.write(scene, status);
    // Whether there are buttons to zoom with is known only once the board has been fitted.
    if (shown && pane.fit(shown, status?.working !== undefined)) this.write(scene, status);
    pane.update(palette, scene, backdrop);
    const moved = this.newFocus(menus.top?.title, menus.top?.items.length, menus.focus);
    if (moved && menus.top) find(".current").focus();
  }

  private write(scene?: Scene, status?: Status): void {
    const { app, pane, act } = this;
    const wraps = scene?.family === "turning" && scene.board.grid.wrap;
    const queue = scene?.family === "laying" ? `Next: ${scene.game.queue.map(maskName).join(", ")}` : undefined;
    patch(find("main"), page(app, status && { status, act, wraps, queue, zooms: pane.view?.dense === true }));
    this.gauge = document.querySelector(".filled");
  }

  /** Shows the present moment. Returns whether the next would look different even if the game stood still. */
  paint(now: number): boolean {
    const { app, pane } = this;
    const { scene } = app;
    const shown = scene ?? app.backdrop;
    if (!shown) return false;
    const status = scene && app.status;
    if ((status && wordsOf(status) !== this.words) || !pane.suits(shown)) this.update();
    if (this.gauge && status?.meter) this.gauge.style.width = `${status.meter.fraction * 100}%`;
    return pane.painter.paint(shown, now, app.still);
  }
}
