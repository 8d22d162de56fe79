import type { World } from "../catalog/chapters.ts";
import type { Opened } from "../formats/links/opened.ts";
import { readAsked } from "../formats/links/options.ts";
import type { Scene } from "../game/scene.ts";
import type { Profile } from "../profile/profile.ts";
import type { Settings } from "../profile/settings.ts";
import type { Controls } from "./controls/controls.ts";
import type { Action } from "./controls/keys.ts";
import type { Pointer } from "./controls/pointer.ts";
import type { Editor } from "./editor/editor.ts";
import { kindOfBoard } from "./editor/kinds.ts";
import { Presses } from "./input/presses.ts";
import type { Visit } from "./menus/context.ts";
import type { DraftPlace } from "./menus/editor.ts";
import type { Menu } from "./menus/menu.ts";
import { sendDailiesSoon } from "./menus/online/part.ts";
import { welcome } from "./menus/rush.ts";
import { editorOf, menuOf, runningOf, type Screen, shownOf, worldOn } from "./menus/screen.ts";
import { screens } from "./navigation/later.ts";
import { Navigation } from "./navigation/navigation.ts";
import { routeAction } from "./navigation/route-action.ts";
import type { Session } from "./play/session.ts";
import type { Status } from "./play/status.ts";
import { Clock } from "./services/clock.ts";
import type { Host, Printout } from "./services/host.ts";
import type { AppEvent } from "./services/outbox.ts";
import { inPart, isLoaded, type Part } from "./services/parts.ts";
import { createServices, type FaceState, type Services, wantsStill } from "./services/services.ts";
import type { Viewpoints } from "./services/viewpoints.ts";

const formats = inPart("formats", () => import("../formats/links/opened.ts"));

/**
 * The whole of Spillway, short of drawing it. A face sends input down, and calls `update` when `idleFor` says to. After
 * either, and when its host is woken, it reads the screen and takes the events.
 */
export class App {
  readonly profile: Profile;
  readonly faceState: FaceState;
  readonly controls: Controls;
  readonly viewpoints: Viewpoints;
  /** A face asks this what a press means, and then acts on the answer. */
  readonly presses: Presses;
  private readonly services: Services;
  private readonly navigation: Navigation;
  private readonly clock = new Clock();

  constructor(readonly host: Host) {
    this.services = createServices(host);
    this.profile = this.services.profile;
    this.faceState = this.services.faceState;
    this.navigation = new Navigation(this.services, (change) => this.input(change));
    this.controls = this.services.controls;
    this.viewpoints = this.services.viewpoints;
    this.presses = new Presses(this.navigation, (action, seat) => this.act(action, seat));
    this.profile.dailyBooked = () => sendDailiesSoon(this.navigation);
    sendDailiesSoon(this.navigation);
  }

  get screen(): Screen {
    return this.navigation.screen;
  }

  get session(): Session | undefined {
    return this.navigation.session;
  }

  /** The stay on a server, if the player is online. */
  get visit(): Visit | undefined {
    return this.navigation.visit;
  }

  /** The menu on top, if there is one. */
  get menu(): Menu | undefined {
    return menuOf(this.screen)?.content;
  }

  /** Which of its items has the focus. */
  get focus(): number {
    return menuOf(this.screen)?.focus ?? 0;
  }

  /** The board to draw. */
  get scene(): Scene | undefined {
    const { screen } = this;
    return screen.kind === "editor" ? screen.editor.scene() : shownOf(screen)?.scene(this.clock.fraction);
  }

  get status(): Status | undefined {
    return shownOf(this.screen)?.status();
  }

  /** The bot's game behind the title. It begins only once a face asks for it. */
  get backdrop(): Scene | undefined {
    return this.screen.kind === "home" ? this.screen.demo.scene(this.clock.fraction) : undefined;
  }

  /** Which chapter's colours, scenery and tune suit the screen. */
  get world(): World {
    return worldOn(this.screen, this.profile);
  }

  /** A passing message. */
  get notice(): string | undefined {
    return this.services.notices.current;
  }

  get settings(): Settings {
    return this.profile.settings;
  }

  /** Whether to leave out motion that is only there for show. */
  get still(): boolean {
    return wantsStill(this.services);
  }

  /** Milliseconds until `update` is next needed: 0 for every frame, infinite if only input can change anything. */
  get idleFor(): number {
    return runningOf(this.screen)?.idleFor ?? Number.POSITIVE_INFINITY;
  }

  /** What has happened since the last call. */
  takeEvents(): readonly AppEvent[] {
    return this.services.outbox.take();
  }

  /** Brings the game up to the present. */
  update(): void {
    this.services.notices.markSeen();
    this.passTime();
  }

  act(action: Action, seat = 0): void {
    this.input(() => routeAction(this.navigation, action, seat));
  }

  point(pointer: Pointer, seat = 0): void {
    this.input(() => {
      if (this.screen.kind === "play") this.screen.session.seats[seat]?.point(pointer);
      if (this.screen.kind === "editor") this.screen.editor.point(pointer);
    });
  }

  /** Works the editor's brushes, fields and text. */
  edit(change: (editor: Editor) => void): void {
    this.input(() => {
      if (this.screen.kind === "editor") change(this.screen.editor);
    });
  }

  /** Moves the focus to an item of the menu on top. */
  focusOn(index: number): void {
    const menu = menuOf(this.screen);
    if (!menu || menu.focus === index) return;
    menu.focus = index;
    this.host.wake();
  }

  /** Chooses an item of the menu on top, or with `by` steps its value. */
  choose(index: number, by?: number): void {
    this.input(() => menuOf(this.screen)?.choose(index, by));
  }

  /** Gives the menu on top the line of text that it asks for. */
  enter(text: string): void {
    this.input(() => {
      this.menu?.entry?.set(text);
      menuOf(this.screen)?.refresh();
    });
  }

  /** Moves a replay to a place from 0 to 1. */
  seek(fraction: number): void {
    this.input(() => {
      if (this.screen.kind === "replay") this.screen.viewer.seek(fraction);
    });
  }

  /** Opens whatever the player has pasted, dropped or picked. */
  open(text: string): void {
    this.when("formats", () => this.openWith(() => formats().readOpened(text)));
  }

  /** Opens what follows the # of the page's address. */
  openFragment(fragment: string): void {
    this.openWith(() => {
      const asked = readAsked(fragment);
      if (!asked) this.when("formats", () => this.openWith(() => formats().readFragment(fragment)));
      return asked;
    });
  }

  /** Opens what `read` gives, or says why it could not be read. */
  openWith(read: () => Opened | undefined): void {
    this.input(() => this.navigation.openWith(read));
  }

  /** Opens a new state of a file in place of whatever is on show, dropping any game of its old state. */
  reopen(read: () => Opened): void {
    this.input(() => {
      if (this.session?.request.kind === "custom") this.session.booking.giveUp();
      this.navigation.goHome();
      this.navigation.openWith(read);
    });
  }

  /** With nothing else to open, takes a new player straight into the first steps. */
  welcome(): void {
    this.input(() => welcome(this.navigation));
  }

  /** The draft that is being drawn or tried. */
  get draftInHand(): DraftPlace | undefined {
    const draft = editorOf(this.screen)?.draft;
    if (draft) return { id: draft.id, index: draft.page.index, kind: kindOfBoard(draft.board) };
    const { request, match } = this.session ?? {};
    return match && request?.pack?.trial ? { ...request.pack, kind: kindOfBoard(match.start.board) } : undefined;
  }

  /** Opens the editor where it was. */
  returnToDraft(place: DraftPlace): void {
    this.when("menus", () => screens().returnToDraft(this.navigation, place));
  }

  /** What to put on paper when the player asks the browser, and not the game, to print. */
  printInHand(): Printout | undefined {
    return isLoaded("menus") ? screens().printoutInHand(this.navigation) : undefined;
  }

  /** Returns to a saved game, paused. */
  resume(id: string): void {
    this.input(() => this.navigation.resume(id));
  }

  /** The player has looked away, or the process may be about to end: stop and save. */
  suspend(): void {
    this.input(() => {
      if (this.session?.request.kind !== "online") this.navigation.pause();
      this.session?.save();
      editorOf(this.screen)?.draft.save();
    });
  }

  /** A gamepad has gone. If anyone was playing with it, the game stops until they are ready. */
  dropPad(index: number): void {
    this.input(() => {
      const { controls, presses, navigation } = this;
      if (!presses.seated.playing && controls.device === "pad") navigation.pause();
      controls.seating.drop(index);
      menuOf(this.screen)?.refresh();
    });
  }

  /** Takes in what another tab or terminal has saved. */
  refresh(): void {
    this.input(() => {
      this.profile.refresh();
      sendDailiesSoon(this.navigation);
      menuOf(this.screen)?.refresh();
    });
  }

  notify(text: string): void {
    this.services.notices.add(text);
  }

  private when(part: Part, move: () => void): void {
    this.input(() => this.navigation.when(part, move));
  }

  /** Input lands on the tick at which it came, not the tick of the last frame. */
  private input(change: () => void): void {
    this.update();
    change();
    this.navigation.followGame();
    this.passTime();
    this.host.wake();
  }

  private passTime(): void {
    this.clock.run(runningOf(this.screen), this.host.clock());
    this.navigation.followGame();
  }
}
