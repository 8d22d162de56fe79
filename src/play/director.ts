import type { Replay } from "../formats/replay.ts";
import { Demo } from "./demo.ts";
import type { Action } from "./keys.ts";
import type { Lobby } from "./lobby.ts";
import { viewerHelp } from "./menus/help.ts";
import { homeMenu } from "./menus/home.ts";
import { makingMenu } from "./menus/pause.ts";
import { resultMenu } from "./menus/result.ts";
import { actAnywhere, actInPlay } from "./shortcuts.ts";
import type { Crew, Stage } from "./stage.ts";
import { Viewer } from "./viewer.ts";

/** Milliseconds to watch the splash or the wave before the result covers it. */
const CURTAIN = 1500;

/** What may be asked of a result before it shows. Space and Enter wait: they may be left over from play. */
const IMPATIENT: readonly Action[] = ["restart", "back", "easy", "medium", "hard"];

/** Decides what has the screen, and so the player's actions: a menu, a replay, or the game in hand. */
export class Director {
  private watching?: { readonly viewer: Viewer; readonly reopen: () => void };
  private demo?: Demo;
  /** The round whose ending is still being watched. */
  private lingering?: object;

  constructor(
    private readonly lobby: Lobby,
    private readonly crew: Crew,
    private readonly changed: () => void,
  ) {}

  get viewer(): Viewer | undefined {
    return this.watching?.viewer;
  }

  get stage(): Stage | undefined {
    return this.viewer ?? this.lobby.table.match;
  }

  /** The stage, unless a menu has stopped it. */
  get running(): Stage | undefined {
    return this.lobby.menus.top ? undefined : this.stage;
  }

  /** The bot's game, while the browser's title screen shows. It begins only once it is `wanted` for drawing. */
  backdrop(wanted = false): Demo | undefined {
    const { host, menus } = this.lobby;
    if (host.face !== "web" || menus.top?.kind !== "home") return undefined;
    if (wanted && !this.demo) {
      const demo = new Demo(host.unique());
      this.demo = demo;
      host.later(() => this.demo === demo && this.crew.errands.run(demo.hurry(), { done: this.changed }), 0);
    }
    return this.demo;
  }

  act(action: Action): void {
    const { lobby, watching } = this;
    const { menus, table } = lobby;
    if (IMPATIENT.includes(action)) this.dropCurtain();
    if (menus.top ? menus.act(action) : this.stage?.act(action)) return;
    if (this.running && watching) {
      if (action === "help") menus.push(() => viewerHelp(lobby));
      if (action === "back") {
        this.watching = undefined;
        watching.reopen();
      }
    } else if (this.running && !table.match?.over) actInPlay(lobby, action);
    actAnywhere(lobby, action);
  }

  /** Stops whatever is running, until the player starts it again. */
  halt(): void {
    if (this.viewer) this.viewer.pause();
    else if (this.lobby.table.match?.over) this.dropCurtain();
    else if (this.running) actInPlay(this.lobby, "pause");
  }

  watch(replay: Replay): void {
    const { menus, table } = this.lobby;
    if (table.making !== undefined) this.lobby.goHome();
    this.halt();
    const reopen = this.watching?.reopen ?? menus.park();
    menus.show();
    this.watching = { viewer: new Viewer(replay, this.crew), reopen };
  }

  /** Closes every menu and replay. */
  clear(): void {
    this.watching = undefined;
    this.demo = undefined;
    this.lingering = undefined;
    this.lobby.menus.show();
  }

  /** Leaves a round that has just ended in view for a moment. */
  linger(): void {
    const round = this.lobby.table.match?.game;
    this.lingering = round;
    this.lobby.host.later(() => {
      if (this.lingering !== round) return;
      this.dropCurtain();
      this.changed();
    }, CURTAIN);
  }

  /** Opens the menu that the state of the table calls for, so that no screen is ever left with nothing to do. */
  direct(): void {
    const { lobby } = this;
    const { menus, table } = lobby;
    const { match } = table;
    if (table.making !== undefined) menus.show(() => makingMenu(lobby));
    else if (menus.top || this.watching) return;
    else if (!match) menus.show(() => homeMenu(lobby));
    else if (match.over && !this.lingering) menus.show(() => resultMenu(lobby, match));
  }

  private dropCurtain(): void {
    this.lingering = undefined;
    this.direct();
  }
}
