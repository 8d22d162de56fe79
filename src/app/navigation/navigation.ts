import { requestFor, rushFor } from "../../catalog/boards.ts";
import { isCustom, type Request } from "../../catalog/request.ts";
import type { Opened } from "../../formats/links/opened.ts";
import type { Options } from "../../formats/links/options.ts";
import type { Board, Mode } from "../../game/families.ts";
import type { Instant, Replay } from "../../game/replay.ts";
import type { Deal } from "../../laying/dealer.ts";
import { DAILY_GONE_ON, easierThanAsked, GAME_GONE, MAKING } from "../../messages/starting.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import type { KeptPack } from "../../profile/packs.ts";
import type { Profile } from "../../profile/profile.ts";
import type { Controls } from "../controls/controls.ts";
import type { Editor } from "../editor/editor.ts";
import type { MenuContext, Visit } from "../menus/context.ts";
import { homeMenu } from "../menus/home.ts";
import type { Menu } from "../menus/menu.ts";
import { OpenMenu } from "../menus/open-menu.ts";
import { loadingMenu, notMadeMenu, progressMenu } from "../menus/pages.ts";
import { editorOf, type Lasting, menuOf, type Screen, sessionOf, stackOf } from "../menus/screen.ts";
import { takesTwo } from "../play/lineup.ts";
import type { Vantage } from "../play/replay-viewer.ts";
import type { Session } from "../play/session.ts";
import { type Carried, newSession, nextRoundOf, savedSession } from "../play/starting.ts";
import { TitleDemo } from "../play/title-demo.ts";
import type { BackgroundTasks } from "../services/background-tasks.ts";
import type { Host } from "../services/host.ts";
import { inPart, isLoaded, loadPart, type Part } from "../services/parts.ts";
import type { Services } from "../services/services.ts";
import { screens } from "./later.ts";
import { openRead } from "./opening.ts";

const making = inPart("modes", () => import("../../catalog/making.ts"));
const joining = inPart("modes", () => import("../menus/joining.ts"));
const editing = inPart("editor", () => import("../editor/editor.ts"));

/** Milliseconds for which a round's end stays in view before its result. */
const ENDING_TIME = 1500;

/** Whether a game can be played before any part has been loaded. */
function isPlain({ kind, players, challenge }: Request): boolean {
  return ["run", "bonus", "tutorial"].includes(kind) && !players && challenge === undefined;
}

/** Holds the screen that is up, and makes every move from one screen to another. */
export class Navigation implements MenuContext {
  readonly host: Host;
  readonly profile: Profile;
  readonly controls: Controls;
  readonly tasks: BackgroundTasks;
  /** When the screen came up, on the host's clock. */
  shownAt = 0;
  visit?: Visit;
  private current: Screen;
  /** Kept while its level is played, so that undo still works afterwards. */
  private lastEditor?: Editor;
  /** The screen that was last put up while a part loaded. Any other move replaces it. */
  private waiting?: Screen;

  /** `input` makes a change that comes from no press as if it did. */
  constructor(
    private readonly services: Services,
    private readonly input: (change: () => void) => void,
  ) {
    this.host = services.host;
    this.profile = services.profile;
    this.controls = services.controls;
    this.tasks = services.tasks;
    this.current = this.home();
  }

  get screen(): Screen {
    return this.current;
  }

  get session(): Session | undefined {
    return sessionOf(this.current);
  }

  notify(text: string): void {
    this.services.notices.add(text);
  }

  when(part: Part, move: () => void): void {
    if (isLoaded(part)) {
      move();
      return;
    }
    let failed = false;
    this.push(() => loadingMenu(this, failed));
    const waiting = this.current;
    this.waiting = waiting;
    const arrive = () => {
      // The player may have given up waiting.
      if (this.current !== waiting) return;
      this.back();
      move();
    };
    const fail = () => {
      failed = true;
      menuOf(waiting)?.refresh();
    };
    loadPart(part).then(
      () => this.input(arrive),
      () => this.input(fail),
    );
  }

  push(build: (context: MenuContext) => Menu): void {
    this.show({ kind: "menu", menu: new OpenMenu(() => build(this)), behind: this.lasting() });
  }

  refresh(): void {
    menuOf(this.current)?.refresh();
    this.host.wake();
  }

  back(): void {
    if (!("behind" in this.current)) return;
    this.show(this.current.behind);
    this.catchUpWithDaily();
  }

  /** A Daily is one try, so a tab that was left paused may not take it back to an earlier moment. */
  private catchUpWithDaily(): void {
    if (this.current.kind !== "play") return;
    const { request, slot } = this.current.session;
    const later = request.daily && this.profile.isOvertaken(slot) && savedSession(this.services, slot.id);
    if (!later) return;
    this.enter(() => later);
    this.notify(DAILY_GONE_ON);
    this.pause();
  }

  closeMenus(): void {
    while (this.current.kind === "menu") this.back();
  }

  goHome(): void {
    this.leave();
    this.profile.refresh();
    this.controls.seating.clear();
    this.show(this.home());
  }

  leaveGame(): void {
    const { session } = this;
    const place = session?.request.pack;
    const draft = place?.trial && this.host.can.has("editor") ? this.profile.packs.find(place.id) : undefined;
    if (!draft) this.goHome();
    else {
      session?.booking.giveUp();
      this.edit(draft, place?.index);
    }
  }

  edit(pack: KeptPack, index = 0): void {
    this.when("editor", () => this.openEditor(pack, index));
  }

  private openEditor(pack: KeptPack, index: number): void {
    this.leave();
    const last = this.lastEditor;
    const editor = last?.draft.holds(pack) ? last : new (editing().Editor)(this.services, pack, index);
    this.lastEditor = editor;
    this.show({ kind: "editor", editor });
  }

  play(asked: Request, carried?: Carried): void {
    if ((asked.kind === "run" || asked.kind === "bonus") && isPlain(asked)) {
      const { board, request } = rushFor(asked);
      this.playBoard(request, board, undefined, carried);
    } else this.when("modes", () => this.make(asked, carried));
  }

  playNew(mode: Mode, options: Options): void {
    this.play(requestFor(mode, this.host.unique(), options));
  }

  private make(asked: Request, carried?: Carried): void {
    this.leave();
    let made = 0;
    const menu = new OpenMenu(() => progressMenu(this, MAKING.title, made, () => this.goHome()));
    this.show({ kind: "making", menu });
    this.tasks.run(making().boardFor(asked), {
      progress: (fraction) => {
        made = fraction;
        menu.refresh();
      },
      done: ({ board, request }) => {
        this.playBoard(request, board, undefined, carried);
        if (asked.difficulty && asked.difficulty !== request.difficulty) {
          this.notify(easierThanAsked(board, asked, request));
        }
      },
      failed: (error) => this.push(() => notMadeMenu(this, error)),
    });
  }

  playBoard(request: Request, board: Board, deal?: Deal, carried?: Carried): void {
    const start = () => this.enter((services) => newSession(services, request, board, deal, carried));
    if (isPlain(request)) start();
    else this.when("modes", start);
  }

  enter(make: (services: Services) => Session): void {
    this.leave();
    this.open(make(this.services));
  }

  openWith(read: () => Opened | undefined): void {
    openRead(this, read);
  }

  resume(id: string): void {
    this.when("menus", () => this.reopen(id));
  }

  private reopen(id: string): void {
    this.session?.save();
    const session = savedSession(this.services, id);
    if (!session) {
      this.notify(GAME_GONE);
      return;
    }
    this.enter(() => session);
    this.pause();
  }

  nextLevel(): void {
    const { session } = this;
    if (!session) return;
    session.match.nextRound(nextRoundOf(this.services, session));
    this.open(session);
  }

  restart(): void {
    const { session } = this;
    if (!session) return;
    const { request, match } = session;
    if (request.kind === "practice") {
      session.booking.giveUp();
      this.practise(match.replay(), request.from, request.seat);
      return;
    }
    if (Object.hasOwn(match.rules.commands, "restart")) {
      session.lineup.drive.send(0, { type: "restart" });
      this.show({ kind: "play", session });
      return;
    }
    const [{ board, deal }] = match.replay().rounds;
    const sameDeal = { assisted: match.assisted };
    session.booking.giveUp();
    if (isCustom(request) || request.challenge) this.playBoard(request, board, deal, sameDeal);
    // Once a level has been finished, the same deal could only be played as assisted.
    else if (
      request.mode === "campaign" ||
      (request.kind === "run" && !request.daily && (match.roundIndex > 0 || match.over))
    )
      this.play({ ...request, seed: this.host.unique() });
    else this.play(request, sameDeal);
  }

  practise(replay: Replay, from: Instant, seat = 0): void {
    this.enter((services) => screens().practiceSession(services, replay, from, seat));
  }

  watch(replay: Replay, vantage?: Vantage): void {
    this.pause();
    // An unfinished game shows its board with the clock stopped, which is help to whoever plays on.
    this.profile.boards.remember({ ...replay, assisted: replay.assisted || replay.result.outcome === "unfinished" });
    const watched = stackOf(this.current).find((screen) => screen.kind === "replay");
    const behind = watched?.behind ?? this.lasting();
    this.show({ kind: "replay", viewer: new (screens().ReplayViewer)(replay, this.services, vantage), behind });
  }

  /** Stops whatever is running, until the player starts it again. */
  pause(): void {
    const screen = this.current;
    if (screen.kind === "replay") screen.viewer.pause();
    else if (screen.kind === "play")
      this.when("menus", () => this.push(() => screens().pauseMenu(this, screen.session)));
    else this.skipEnding();
  }

  skipEnding(): void {
    if (this.current.kind !== "ending") return;
    this.show(this.result(this.current.session));
    this.when("menus", () => {});
  }

  /** Follows the game being played, after anything that may have moved it on. */
  followGame(): void {
    if (this.current.kind !== "play") return;
    const { session } = this.current;
    if (!session.match.over) {
      if (takesTwo(session) && !this.controls.seating.full) this.push(() => joining().joiningMenu(this));
      return;
    }
    const ending: Screen = { kind: "ending", session };
    this.show(ending);
    this.host.later(
      () => {
        if (this.current !== ending) return;
        this.skipEnding();
        this.host.wake();
      },
      session.seat.encore ? 1000 * secondsOf(session.seat.encore.ticks) + ENDING_TIME / 2 : ENDING_TIME,
    );
  }

  private show(screen: Screen): void {
    this.current = screen;
    this.shownAt = this.host.clock();
    menuOf(screen)?.refresh();
  }

  private open(session: Session): void {
    this.show({ kind: "play", session });
    session.openRound();
    this.followGame();
  }

  /** Puts away the game being played, and drops any work being done for it. */
  private leave(): void {
    this.session?.save();
    editorOf(this.current)?.leave();
    this.tasks.cancelAll();
  }

  /** The screen to come back to from one that is about to cover this one. */
  private lasting(): Lasting {
    const screen = this.current;
    if (screen === this.waiting && "behind" in screen) return screen.behind;
    if (screen.kind === "ending") return this.result(screen.session);
    if (screen.kind !== "making") return screen;
    this.leave();
    return this.home();
  }

  private home(): Lasting {
    return { kind: "home", menu: new OpenMenu(() => homeMenu(this)), demo: new TitleDemo(this.services) };
  }

  private result(session: Session): Lasting {
    session.seat.encore = undefined;
    return { kind: "result", session, menu: new OpenMenu(() => screens().resultMenu(this, session)) };
  }
}
