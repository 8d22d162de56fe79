import type { Replay } from "../game/replay.ts";
import type { Action } from "./keys.ts";
import type { MenuContext } from "./menus/context.ts";
import { viewerHelp } from "./menus/help.ts";
import { homeMenu } from "./menus/home.ts";
import { makingMenu } from "./menus/pause.ts";
import { resultMenu } from "./menus/result.ts";
import { ReplayViewer } from "./replay-viewer.ts";
import { actAnywhere, actInPlay } from "./shortcuts.ts";
import type { Crew, Stage } from "./stage.ts";
import { TitleDemo } from "./title-demo.ts";

/** Milliseconds to watch the splash or the wave before the result covers it. */
const CURTAIN = 1500;

/** What may be asked of a result before it shows. Space and Enter wait: they may be left over from play. */
const IMPATIENT: readonly Action[] = ["restart", "back", "easy", "medium", "hard"];

/** Decides what has the screen, and so the player's actions: a menu, a replay, or the game in hand. */
export class Director {
  private watching?: { readonly viewer: ReplayViewer; readonly reopen: () => void };
  private demo?: TitleDemo;
  /** The round whose ending is still being watched. */
  private lingering?: object;

  constructor(
    private readonly context: MenuContext,
    private readonly crew: Crew,
    private readonly changed: () => void,
  ) {}

  get viewer(): ReplayViewer | undefined {
    return this.watching?.viewer;
  }

  get stage(): Stage | undefined {
    return this.viewer ?? this.context.table.match;
  }

  /** The stage, unless a menu has stopped it. */
  get running(): Stage | undefined {
    return this.context.menus.top ? undefined : this.stage;
  }

  /** The bot's game, while the browser's title screen shows. It begins only once it is `wanted` for drawing. */
  backdrop(wanted = false): TitleDemo | undefined {
    const { host, menus } = this.context;
    if (host.face !== "web" || menus.top?.kind !== "home") return undefined;
    if (wanted && !this.demo) {
      const demo = new TitleDemo(host.unique());
      this.demo = demo;
      host.later(() => this.demo === demo && this.crew.errands.run(demo.hurry(), { done: this.changed }), 0);
    }
    return this.demo;
  }

  act(action: Action): void {
    const { context, watching } = this;
    const { menus, table } = context;
    if (IMPATIENT.includes(action)) this.dropCurtain();
    if (menus.top ? menus.act(action) : this.stage?.act(action)) return;
    if (this.running && watching) {
      if (action === "help") menus.push(() => viewerHelp(context));
      if (action === "back") {
        this.watching = undefined;
        watching.reopen();
      }
    } else if (this.running && !table.match?.over) actInPlay(context, action);
    actAnywhere(context, action);
  }

  /** Stops whatever is running, until the player starts it again. */
  halt(): void {
    if (this.viewer) this.viewer.pause();
    else if (this.context.table.match?.over) this.dropCurtain();
    else if (this.running) actInPlay(this.context, "pause");
  }

  watch(replay: Replay): void {
    const { menus, table } = this.context;
    if (table.making !== undefined) this.context.goHome();
    this.halt();
    const reopen = this.watching?.reopen ?? menus.park();
    menus.show();
    this.watching = { viewer: new ReplayViewer(replay, this.crew), reopen };
  }

  /** Closes every menu and replay. */
  clear(): void {
    this.watching = undefined;
    this.demo = undefined;
    this.lingering = undefined;
    this.context.menus.show();
  }

  /** Leaves a round that has just ended in view for a moment. */
  linger(): void {
    const round = this.context.table.match?.game;
    this.lingering = round;
    this.context.host.later(() => {
      if (this.lingering !== round) return;
      this.dropCurtain();
      this.changed();
    }, CURTAIN);
  }

  /** Opens the menu that the state of the table calls for, so that no screen is ever left with nothing to do. */
  direct(): void {
    const { context } = this;
    const { menus, table } = context;
    const { match } = table;
    if (table.making !== undefined) menus.show(() => makingMenu(context));
    else if (menus.top || this.watching) return;
    else if (!match) menus.show(() => homeMenu(context));
    else if (match.over && !this.lingering) menus.show(() => resultMenu(context, match));
  }

  private dropCurtain(): void {
    this.lingering = undefined;
    this.direct();
  }
}
