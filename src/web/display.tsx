import { render } from "preact";
import type { App } from "../app/app.ts";
import type { Screen } from "../app/menus/screen.ts";
import { type AppEvent, announcementIn } from "../app/services/outbox.ts";
import type { Scene } from "../game/scene.ts";
import { forgetLettering } from "./board/lettering.ts";
import type { BoardPane } from "./board-pane.ts";
import type { Frames } from "./frames.ts";
import { Theme } from "./theme.ts";
import { type Announcement, Announcements, announce } from "./ui/announcements.tsx";
import { AppContext } from "./ui/context.ts";
import { find } from "./ui/find.ts";
import { PageView } from "./ui/page.tsx";
import type { SecondPane } from "./versus/second-pane.ts";

/** Milliseconds between renders while only time is passing. The meter glides from one to the next. */
const GLANCE = 100;

/** Shows the game: its words in the document after each change, and its board on every frame. */
export class Display {
  /** Whether the first frame has been drawn. The bot's game behind the title waits for that, so that the menu need not. */
  opened = false;
  private readonly main = find("main");
  private readonly statusRegion = find("[role=status]");
  private readonly theme: Theme;
  private announced: readonly Announcement[] = [];
  private shown?: Screen;
  /** Whether anything has happened since the last frame. */
  private moved = false;
  private nextGlance = 0;
  private lastIdleFor = 0;

  constructor(
    private readonly app: App,
    private readonly pane: BoardPane,
    private readonly second: SecondPane,
    private readonly frames: Frames,
  ) {
    this.theme = new Theme(app);
    // A canvas comes back blank after losing its context, and so do its sprites. Safari drops them without saying.
    addEventListener("contextrestored", () => this.redraw(), true);
    document.addEventListener("visibilitychange", () => document.hidden || this.redraw());
  }

  private get scene(): Scene | undefined {
    return this.app.scene ?? (this.opened ? this.app.backdrop : undefined);
  }

  hear(events: readonly AppEvent[]): void {
    this.pane.hear(events);
    this.second.hear(events);
    this.announced = announce(this.announced, announcementIn(events));
    this.moved = true;
    this.frames.wake(this.update);
    this.frames.wake(this.sayAloud);
  }

  /** Catches up with a change. A new screen shows at once, but in the midst of play only the board must. */
  follow(): void {
    const { app, pane, scene } = this;
    if (app.screen.kind !== "play" || app.screen !== this.shown || !scene || !pane.suits(scene)) this.update();
    else {
      this.frames.wake(this.update);
      pane.update(this.theme.palette, scene, true);
    }
  }

  private readonly sayAloud = (): void => render(<Announcements lines={this.announced} />, this.statusRegion);

  /** Brings the document up to date, and the board's view with it. */
  private readonly update = (): void => {
    const { app, pane, scene } = this;
    this.shown = app.screen;
    const { palette } = this.theme;
    this.render();
    // Whether there are buttons to zoom with is known only once the board has been fitted.
    const { zooms } = pane;
    if (scene) pane.fit(scene);
    if (pane.zooms !== zooms) this.render();
    pane.update(palette, scene, app.screen.kind !== "home");
    this.second.update(scene, palette);
    // A puzzle's words change only with its clock, however many frames a pan asks for.
    this.nextGlance = performance.now() + Math.max(GLANCE, app.idleFor);
  };

  /** Has the words brought up to date if time alone may have changed them. Returns whether a move has come. */
  prepare(now: number): boolean {
    const { menu, idleFor } = this.app;
    // The idle time grows when a puzzle's clock ticks over, and when whatever was running stops.
    if (!menu && (now >= this.nextGlance || idleFor > this.lastIdleFor)) this.frames.wake(this.update);
    this.lastIdleFor = idleFor;
    const { moved } = this;
    this.moved = false;
    return moved;
  }

  /** Shows the present moment. Returns whether the next would look different even if the game stood still. */
  paint(now: number): boolean {
    const { app, pane, scene } = this;
    if (!scene) return false;
    if (!pane.suits(scene)) this.update();
    return [pane.painter.paint(scene, now, app.still), this.second.paint(scene, now)].includes(true);
  }

  private redraw(): void {
    forgetLettering();
    this.theme.renew();
    this.app.host.wake();
  }

  private render(): void {
    render(
      <AppContext.Provider value={this.app}>
        <PageView pane={this.pane} second={this.second.pane} />
      </AppContext.Provider>,
      this.main,
    );
  }
}
