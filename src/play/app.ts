import { FormatError } from "../formats/error.ts";
import { type Opened, readFragment, readOpened } from "../formats/opened.ts";
import type { Replay } from "../formats/replay.ts";
import type { Settings } from "../formats/save.ts";
import { DIFFICULTIES } from "../turning/board.ts";
import { Archive } from "./archive.ts";
import { Clock } from "./clock.ts";
import { Demo } from "./demo.ts";
import { Errands } from "./errands.ts";
import type { GameEvent } from "./game.ts";
import type { Host } from "./host.ts";
import type { Action } from "./keys.ts";
import type { Lobby } from "./lobby.ts";
import { Menus } from "./menu.ts";
import { modeHelp, viewerHelp } from "./menus/help.ts";
import { homeMenu } from "./menus/home.ts";
import { askFirst, makingMenu, pauseMenu } from "./menus/pause.ts";
import { puzzleLike, resultMenu } from "./menus/result.ts";
import { cannotOpenMenu, takeUp } from "./opening.ts";
import type { Scene } from "./scene.ts";
import type { Crew, Pointer, Stage, Status } from "./stage.ts";
import { Table } from "./table.ts";
import { TurningMatch } from "./turning-match.ts";
import { Viewer } from "./viewer.ts";

const NOTICE_TIME = 7000;

/**
 * The whole of Spillway, short of drawing it. A face sends input here, calls `update` when `rest` says to, and draws
 * `scene`, `status`, `menus.top` and `notice` whenever `onChange` is called.
 */
export class App implements Lobby {
  readonly archive: Archive;
  readonly table: Table;
  readonly menus = new Menus();
  /** A passing message. */
  notice?: string;
  /** The latest news, for a screen reader. The count tells a repeat from the same words standing still. */
  announcement = { text: "", count: 0 };
  /** How many quarters clockwise the face has turned the board. */
  viewTurn = 0;
  /** Whether the player is using keys or a gamepad, and so should start each round with a cursor. */
  usingKeys: boolean;
  /** Something other than `update` has changed what shows. */
  onChange: () => void = () => {};
  /** For sound and motion. */
  onEvents: (events: readonly GameEvent[]) => void = () => {};

  private readonly clock = new Clock();
  private readonly crew: Crew;
  private watching?: { readonly viewer: Viewer; readonly close: () => void };
  private demo?: Demo;

  constructor(readonly host: Host) {
    this.usingKeys = host.face === "terminal";
    this.archive = new Archive(host.store, host, (text) => this.notify(text));
    this.crew = {
      errands: new Errands(host, () => this.changed()),
      settings: () => this.settings,
      viewTurn: () => this.viewTurn,
      emit: (events) => events.length > 0 && this.onEvents(events),
      say: (text) => this.say(text),
    };
    this.table = new Table(host, this.archive, this.crew, {
      opened: () => this.opened(),
      ended: () => this.input(() => this.showResult()),
      notify: (text) => this.notify(text),
    });
    this.menus.show(() => homeMenu(this));
  }

  get settings(): Settings {
    return this.archive.settings;
  }

  /** Whether to leave out motion that is only there for show. */
  get still(): boolean {
    return this.settings.motion === "system" ? this.host.prefersStill() : this.settings.motion === "reduced";
  }

  private get stage(): Stage | undefined {
    return this.watching?.viewer ?? this.table.match;
  }

  private get running(): Stage | undefined {
    return this.menus.top ? undefined : this.stage;
  }

  /** The board to draw. A menu over a game hides it, so that a pause is no chance to study it. */
  get scene(): Scene | undefined {
    const kind = this.menus.top?.kind;
    return !kind || kind === "result" ? this.stage?.scene(this.clock.fraction) : undefined;
  }

  get status(): Status | undefined {
    return this.stage?.status();
  }

  /** The bot's game behind the browser's title screen. */
  get backdrop(): Scene | undefined {
    if (this.host.face !== "web" || this.menus.top?.kind !== "home") return undefined;
    this.demo ??= new Demo(this.host.unique());
    return this.demo.scene(this.clock.fraction);
  }

  private get demoRuns(): boolean {
    return this.demo !== undefined && this.menus.top?.kind === "home" && !this.still;
  }

  /** Milliseconds until `update` is next needed: 0 for every frame, infinite if only input can change anything. */
  get rest(): number {
    return this.running?.rest ?? (this.demoRuns ? 0 : Number.POSITIVE_INFINITY);
  }

  /** Brings the game up to the present. */
  update(): void {
    const { running, rest } = this;
    if (rest === Number.POSITIVE_INFINITY) {
      this.clock.stop();
      return;
    }
    const ticks = this.clock.spend(this.host.clock(), running?.speed, rest);
    if (ticks === 0) return;
    if (running) running.advance(ticks);
    else this.crew.emit(this.demo?.advance(ticks) ?? []);
    this.table.review();
  }

  act(action: Action): void {
    this.input(() => {
      const used = this.menus.top ? this.menus.act(action) : this.stage?.act(action);
      if (!used) this.actAround(action);
    });
  }

  point(pointer: Pointer): void {
    if (this.running === this.table.match) this.input(() => this.table.match?.point(pointer));
  }

  /** Chooses an item of the menu on top, or with `by` steps its value. */
  choose(index: number, by?: 1 | -1): void {
    this.input(() => this.menus.choose(index, by));
  }

  /** Moves a replay to a place from 0 to 1. */
  seek(fraction: number): void {
    this.input(() => this.watching?.viewer.seek(fraction));
  }

  /** Opens whatever the player has pasted, dropped or picked. */
  open(text: string): void {
    this.openWith(() => readOpened(text));
  }

  /** Opens what follows the # of the page's address. */
  openFragment(fragment: string): void {
    this.openWith(() => readFragment(fragment));
  }

  /** Opens what `read` gives, or says why it could not be read. */
  openWith(read: () => Opened | undefined): void {
    this.input(() => {
      try {
        const opened = read();
        if (opened) takeUp(this, opened);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        this.menus.push(() => cannotOpenMenu(this, error.message));
      }
    });
  }

  /** The player has looked away, or the process may be about to end: stop and save. */
  suspend(): void {
    this.input(() => {
      this.watching?.viewer.pause();
      if (this.running) this.pause();
      this.table.save();
    });
  }

  /** Takes in what another tab or terminal has saved. */
  refresh(): void {
    this.input(() => {
      this.archive.refresh();
      this.menus.refresh();
    });
  }

  goHome(): void {
    this.watching = undefined;
    this.table.clear();
    this.archive.refresh();
    this.menus.show(() => homeMenu(this));
  }

  resume(id: string): void {
    const saved = this.archive.load(id);
    if (!saved) this.notify("That game is no longer kept.");
    else {
      this.table.resume(saved);
      if (this.table.match?.over) this.showResult();
      else this.pause();
    }
    this.changed();
  }

  watch(replay: Replay): void {
    if (this.running) this.pause();
    const close = this.watching?.close ?? this.menus.park();
    this.menus.show();
    this.watching = { viewer: new Viewer(replay, this.crew), close };
  }

  notify(text: string): void {
    this.notice = text;
    this.say(text);
    this.host.later(() => {
      if (this.notice === text) this.notice = undefined;
      this.onChange();
    }, NOTICE_TIME);
    this.onChange();
  }

  /** What an action means when neither a menu nor the stage has a use for it. */
  private actAround(action: Action): void {
    const { table, menus, host, watching, running } = this;
    const { match } = table;
    const difficulty = DIFFICULTIES.find((name) => name === action);
    if (action === "mute" && host.face === "web") this.archive.change({ muted: !this.settings.muted });
    else if (action === "quit" && (host.quit || match)) {
      askFirst(this, "Quit", () => (host.quit ? host.quit() : this.goHome()), "Continue will bring this game back.");
    } else if (!running) return;
    else if (watching) {
      if (action === "help") menus.push(() => viewerHelp(this));
      if (action !== "back") return;
      this.watching = undefined;
      watching.close();
    } else if (!match) return;
    else if (action === "back") this.goHome();
    else if (action === "pause") this.pause();
    else if (action === "help" && !match.over) menus.push(() => modeHelp(this, match.request.mode));
    else if (action === "restart") askFirst(this, "Restart", () => table.restart());
    else if (difficulty && match instanceof TurningMatch) {
      askFirst(this, "New board", () => table.play(puzzleLike(this, match, difficulty)), "This one stays under Games.");
    }
  }

  private pause(): void {
    const { match } = this.table;
    if (match && !match.over && !this.watching) this.menus.push(() => pauseMenu(this, match));
  }

  private opened(): void {
    this.watching = undefined;
    this.demo = undefined;
    this.menus.show();
    this.clock.stop();
    if (this.usingKeys) this.table.match?.showCursor();
  }

  private showResult(): void {
    const { match } = this.table;
    const result = match && (() => resultMenu(this, match));
    if (!this.watching) this.menus.show(result);
    else this.watching = { ...this.watching, close: () => this.menus.show(result) };
  }

  private say(text: string): void {
    this.announcement = { text, count: this.announcement.count + 1 };
  }

  /** Input lands on the tick at which it came, not the tick of the last frame. */
  private input(change: () => void): void {
    this.update();
    change();
    this.changed();
  }

  private changed(): void {
    if (this.table.making !== undefined) this.menus.show(() => makingMenu(this));
    this.table.review();
    this.update();
    this.onChange();
  }
}
