import type { App } from "../app/app.ts";
import type { Action } from "../app/controls/keys.ts";
import { latinName } from "../app/controls/layouts.ts";
import { menuOf, stackOf } from "../app/menus/screen.ts";
import { attentionIn, eventsOn } from "../app/play/events.ts";
import { gameEventsIn } from "../app/services/outbox.ts";
import type { Opened } from "../formats/links/opened.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { printable } from "../formats/parsing/text.ts";
import { STRAY_PASTE } from "../messages/terminal.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Size } from "../pipes/grid.ts";
import { CellCamera } from "./board/camera.ts";
import { Effects } from "./board/effects.ts";
import type { CellView } from "./board/view.ts";
import { diff } from "./diff.ts";
import { CapsLock, type Input, type Key, type Mouse } from "./input.ts";
import { type TerminalDisplay, terminalLookOf } from "./look.ts";
import { Scroll } from "./menus/page.ts";
import { TerminalMouse } from "./mouse.ts";
import { readPasted } from "./paste.ts";
import { drawPicture, isTooSmall } from "./picture.ts";
import { Cells } from "./screen.ts";
import { VersusScreen } from "./versus/versus-screen.ts";

/** Milliseconds between frames while water runs, and while it only pulses. */
const FRAME = 33;
const PULSE_FRAME = 62;

const LONGEST_LINE = 4000;

const ZOOMS: Partial<Record<Action, number>> = { zoomIn: 1, zoomOut: -1 };
const PAGING: Record<string, number> = { PageUp: -8, PageDown: 8 };
const READING: Partial<Record<Action, number>> = { up: -1, down: 1 };

/** A line of text after a key, or undefined if the key is not one that edits. */
function edited(line: string, key: string): string | undefined {
  if (key === "Backspace") return [...line].slice(0, -1).join("");
  if (key === "Ctrl+U") return "";
  return [...key].length === 1 ? line + key : undefined;
}

/** The game as a terminal shows it: input in, text out. It has no timers and no streams of its own. */
export class Face {
  /** Milliseconds after the last frame at which the next is due, if no input comes first. */
  idleFor = 0;
  private screen?: Cells;
  private view?: CellView;
  private typed = "";
  private readonly camera: CellCamera;
  private readonly effects = new Effects();
  private readonly scroll = new Scroll();
  private readonly capsLock = new CapsLock();
  private readonly mouse: TerminalMouse;
  private readonly versus: VersusScreen;

  constructor(
    private readonly app: App,
    private display: TerminalDisplay,
    private size: Size,
  ) {
    this.camera = new CellCamera(app.viewpoints);
    this.mouse = new TerminalMouse(app, this.camera);
    this.versus = new VersusScreen(app);
  }

  /** While there is text to select, the mouse is the terminal's. */
  get wantsMouse(): boolean {
    return !this.app.menu?.copyable;
  }

  /** Also for when the terminal may be showing anything: the next frame is drawn in full. */
  resize(size: Size): void {
    this.size = size;
    this.screen = undefined;
  }

  /** `at` is when the input came, on the host's clock. */
  take(input: Input, at = this.app.host.clock()): void {
    const { controls, host } = this.app;
    if (input.type === "background") this.display = { ...this.display, light: input.light };
    else if (isTooSmall(this.size)) {
      if (input.type === "key" && controls.keys.actionOf(latinName(input.key)) === "quit") host.quit?.();
    } else if (input.type === "key") this.press(input, at);
    else if (input.type === "paste") this.paste(input.text);
    else if (input.does === "wheel") this.wheel(input);
    else {
      // Earlier input in the same read may have changed what lies under the pointer.
      const { screen, view } =
        input.does === "press" || !this.screen ? this.draw() : { screen: this.screen, view: this.view };
      this.mouse.use(input, screen, view, at);
    }
  }

  /** Brings the game up to the present, and returns what must be written to show it. */
  frame(): string {
    const { app } = this;
    if (isTooSmall(this.size) && app.idleFor < Number.POSITIVE_INFINITY) app.suspend();
    app.update();
    const events = app.takeEvents();
    this.versus.hear(gameEventsIn(events));
    this.effects.hear(eventsOn(0, app.scene, gameEventsIn(events)), app.host.clock());
    this.camera.attend(attentionIn(events));
    const { screen, view, moving } = this.draw();
    const text = diff(this.screen, screen);
    this.screen = screen;
    this.view = view;
    this.idleFor = clamp(app.idleFor, FRAME, moving ? PULSE_FRAME : Number.POSITIVE_INFINITY);
    return text;
  }

  private draw(): { screen: Cells; view?: CellView; moving: boolean } {
    const { app, camera, scroll } = this;
    const { scene, menu, focus } = app;
    // What was typed outlasts the page that says why it will not open.
    if (!stackOf(app.screen).some((screen) => menuOf(screen)?.content.takesPaste)) this.typed = "";
    const flowing = app.idleFor < Number.POSITIVE_INFINITY;
    const motion = this.effects.at(app.host.clock(), {
      still: app.still,
      flowing,
      result: app.screen.kind === "result",
    });
    const screen = new Cells(this.size, terminalLookOf(this.display, app));
    const page = menu && { menu, focus, typed: this.typed, scroll };
    const watched = app.session && app.session.seat.number === undefined;
    const view = drawPicture(screen, app, this.versus, scene && { scene, camera, motion, watched }, page);
    const moving = (motion.seconds ?? motion.wave ?? motion.count) !== undefined || motion.awards.length > 0;
    return { screen, view, moving };
  }

  private press(pressed: Key, at: number): void {
    const { app } = this;
    const { key } = pressed;
    const menu = app.menu;
    if (menu?.takesPaste && this.type(key)) return;
    const entered = menu?.entry && edited(menu.entry.value, key);
    if (menu?.entry && entered !== undefined) {
      app.enter([...entered].slice(0, menu.entry.most).join(""));
      return;
    }
    const plain = key.replace(/^Ctrl\+/, "");
    const shift = this.capsLock.shifted(pressed, app.controls.keys.actionOf(`Shift+${latinName(key)}`) !== undefined);
    const action = app.presses.key({ key: plain, ctrl: plain !== key, shift, at });
    if (action === "spent") return;
    const rows = action ? menu?.items.length === 1 && READING[action] : PAGING[key];
    if (rows) this.scrollBy(0, rows);
    else if (action && ZOOMS[action] && !menu && app.scene) this.camera.zoomBy(ZOOMS[action], app.scene);
    else if (action) app.act(action);
  }

  /** Returns whether a key was for the line being typed. */
  private type(key: string): boolean {
    const typed = edited(this.typed, key);
    if (key === "Enter" && this.typed.trim()) this.open(this.typed);
    else if (typed !== undefined) this.typed = typed;
    else return false;
    return true;
  }

  /** One pasted line joins what is being typed. By itself it is opened at once, and stays to be mended. */
  private paste(text: string): void {
    const isLine = this.app.menu?.takesPaste && text.length < LONGEST_LINE && !/[\r\n]/.test(text.trim());
    const opens = !isLine || this.typed === "";
    if (isLine) this.typed += printable(text);
    if (opens) this.open(text);
  }

  /** A stray paste must not interrupt a game: there, what will not open is only mentioned. */
  private open(text: string): void {
    const { app } = this;
    app.openWith((): Opened | undefined => {
      try {
        return readPasted(text);
      } catch (error) {
        if (app.menu || !(error instanceof FormatError)) throw error;
        app.notify(STRAY_PASTE);
        return undefined;
      }
    });
  }

  private wheel({ button, modified, alt }: Mouse): void {
    const by = button % 2 ? 1 : -1;
    if (button > 1 || modified || alt) this.scrollBy(by, 0);
    else this.scrollBy(0, by);
  }

  private scrollBy(dx: number, dy: number): void {
    if (this.app.menu) this.scroll.by(dy);
    else this.camera.scrollBy(2 * dx, dy);
  }
}
