import { type Opened, readFragment, readOpened } from "../formats/links/opened.ts";
import type { Settings } from "../formats/saves/save.ts";
import type { GameEvent } from "../game/families.ts";
import type { Replay } from "../game/replay.ts";
import type { Scene } from "../game/scene.ts";
import { TROUBLES } from "../messages/troubles.ts";
import { Profile } from "../profile/profile.ts";
import { BackgroundTasks } from "./background-tasks.ts";
import { Clock } from "./clock.ts";
import type { Host } from "./host.ts";
import type { Action } from "./keys.ts";
import type { MenuContext } from "./menus/context.ts";
import { Menus } from "./menus/menu.ts";
import { Director } from "./navigation.ts";
import { Notices } from "./notices.ts";
import { takeUp } from "./opening.ts";
import { Table } from "./session.ts";
import type { Crew, Pointer, Status } from "./stage.ts";

/**
 * The whole of Spillway, short of drawing it. A face sends input here, calls `update` when `rest` says to, and draws
 * `scene`, `status`, `menus.top` and `notice` whenever `onChange` is called.
 */
export class App implements MenuContext {
  readonly profile: Profile;
  readonly table: Table;
  readonly menus = new Menus();
  /** How many quarters clockwise the face has turned the board. */
  viewTurn = 0;
  /** Whether the player is using keys or a gamepad, and so should start each round with a cursor. */
  usingKeys: boolean;
  /** Something other than `update` has changed what shows. */
  onChange: () => void = () => {};
  /** For sound and motion. */
  onEvents: (events: readonly GameEvent[]) => void = () => {};

  private readonly clock = new Clock();
  private readonly crier: Notices;
  private readonly crew: Crew;
  private readonly director: Director;

  constructor(readonly host: Host) {
    const changed = () => this.changed();
    this.usingKeys = host.face === "terminal";
    this.crier = new Notices(host, () => this.onChange());
    this.profile = new Profile(host.store, host, (trouble) => this.notify(TROUBLES[trouble]));
    this.crew = {
      errands: new BackgroundTasks(host, changed),
      settings: () => this.settings,
      viewTurn: () => this.viewTurn,
      emit: (events) => events.length > 0 && this.onEvents(events),
      say: (text) => this.crier.say(text),
    };
    this.director = new Director(this, this.crew, changed);
    this.table = new Table(host, this.profile, this.crew, {
      opened: () => this.opened(),
      ended: () => this.director.linger(),
      notify: (text) => this.notify(text),
    });
    this.director.direct();
  }

  get settings(): Settings {
    return this.profile.settings;
  }

  /** Whether to leave out motion that is only there for show. */
  get still(): boolean {
    return this.settings.motion === "system" ? this.host.prefersStill() : this.settings.motion === "reduced";
  }

  /** A passing message. */
  get notice(): string | undefined {
    return this.crier.notice;
  }

  /** The latest news, for a screen reader. The count tells a repeat from the same words standing still. */
  get announcement(): { readonly text: string; readonly count: number } {
    return this.crier.announcement;
  }

  /** The board to draw. A menu over a game hides it, so that a pause is no chance to study it. */
  get scene(): Scene | undefined {
    const kind = this.menus.top?.kind;
    return !kind || kind === "result" ? this.director.stage?.scene(this.clock.fraction) : undefined;
  }

  get status(): Status | undefined {
    return this.director.stage?.status();
  }

  /** The bot's game behind the browser's title screen. */
  get backdrop(): Scene | undefined {
    return this.director.backdrop(true)?.scene(this.clock.fraction);
  }

  /** Milliseconds until `update` is next needed: 0 for every frame, infinite if only input can change anything. */
  get rest(): number {
    return this.director.running?.rest ?? (this.director.backdrop() && !this.still ? 0 : Number.POSITIVE_INFINITY);
  }

  /** Brings the game up to the present. */
  update(): void {
    this.crier.breathe();
    this.catchUp();
  }

  act(action: Action): void {
    this.input(() => this.director.act(action));
  }

  point(pointer: Pointer): void {
    const { match } = this.table;
    if (match && match === this.director.running) this.input(() => match.point(pointer));
  }

  /** Chooses an item of the menu on top, or with `by` steps its value. */
  choose(index: number, by?: 1 | -1): void {
    this.input(() => this.menus.choose(index, by));
  }

  /** Moves a replay to a place from 0 to 1. */
  seek(fraction: number): void {
    this.input(() => this.director.viewer?.seek(fraction));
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
    this.input(() => takeUp(this, read));
  }

  /** The player has looked away, or the process may be about to end: stop and save. */
  suspend(): void {
    this.input(() => {
      this.director.halt();
      this.table.save();
    });
  }

  /** Takes in what another tab or terminal has saved. */
  refresh(): void {
    this.input(() => {
      this.profile.refresh();
      this.menus.refresh();
    });
  }

  goHome(): void {
    this.table.clear();
    this.profile.refresh();
    this.director.clear();
    this.director.direct();
  }

  resume(id: string): void {
    const saved = this.profile.load(id);
    if (saved && !saved.finished) {
      this.table.resume(saved.slot, saved);
      this.table.review();
      this.director.halt();
    } else this.notify("That game is no longer there to continue.");
  }

  watch(replay: Replay): void {
    this.director.watch(replay);
  }

  notify(text: string): void {
    this.crier.notify(text);
  }

  private opened(): void {
    this.director.clear();
    this.clock.reset();
    if (this.usingKeys) this.table.match?.showCursor();
  }

  /** Input lands on the tick at which it came, not the tick of the last frame. */
  private input(change: () => void): void {
    this.update();
    change();
    this.changed();
  }

  private changed(): void {
    this.table.review();
    this.director.direct();
    this.catchUp();
    this.onChange();
  }

  private catchUp(): void {
    const { rest } = this;
    const { running } = this.director;
    if (rest === Number.POSITIVE_INFINITY) {
      this.clock.stop();
      return;
    }
    const ticks = this.clock.spend(this.host.clock(), running?.speed, rest);
    if (ticks === 0) return;
    if (running) running.advance(ticks);
    else this.crew.emit(this.director.backdrop()?.advance(ticks) ?? []);
    this.table.review();
  }
}
