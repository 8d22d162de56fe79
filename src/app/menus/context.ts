import type { Request } from "../../catalog/request.ts";
import type { Pack } from "../../formats/boards/pack.ts";
import type { Opened } from "../../formats/links/opened.ts";
import type { Options } from "../../formats/links/options.ts";
import type { Board, Mode } from "../../game/families.ts";
import type { Instant, Replay } from "../../game/replay.ts";
import type { Deal } from "../../laying/dealer.ts";
import type { KeptPack } from "../../profile/packs.ts";
import type { Profile } from "../../profile/profile.ts";
import type { Controls } from "../controls/controls.ts";
import type { Vantage } from "../play/replay-viewer.ts";
import type { Session } from "../play/session.ts";
import type { Carried } from "../play/starting.ts";
import type { BackgroundTasks } from "../services/background-tasks.ts";
import type { Host } from "../services/host.ts";
import type { Part } from "../services/parts.ts";
import type { Services } from "../services/services.ts";
import type { Menu } from "./menu.ts";
import type { Screen } from "./screen.ts";

/** What a projector shows of a room, beside whatever else is on the screen. */
export interface Poster {
  readonly link: string;
  readonly heading: string;
  /** In a race, each has a bar. */
  readonly rows: readonly { readonly name: string; readonly figure: string; readonly fraction?: number }[];
}

/** A stay on a server. */
export interface Visit {
  /** The room's name, once there is one. */
  readonly room?: string;
  readonly poster?: Poster;
  /** Returns whether the room was asking for boards, and has taken these. */
  offer(pack: Pack): boolean;
  /** In place of a pause, and of the usual result. */
  gameMenu(): Menu;
  resultMenu(): Menu;
  leave(): void;
}

/** What a menu may read and do. */
export interface MenuContext {
  readonly host: Host;
  readonly profile: Profile;
  readonly controls: Controls;
  readonly tasks: BackgroundTasks;
  readonly screen: Screen;
  /** The game being played, if one is, however many menus cover it. */
  readonly session: Session | undefined;
  visit?: Visit;
  /** Puts a game in place of whatever is on show. */
  enter(make: (services: Services) => Session): void;
  /** Makes a move once a part has been loaded, which is mostly at once. Until then the player is asked to wait. */
  when(part: Part, move: () => void): void;
  /** Opens a menu over the screen. `build` is called again after each change. */
  push(build: (context: MenuContext) => Menu): void;
  /** Draws the menu on top again, after a change that came from no press. */
  refresh(): void;
  /** Closes the menu or replay on top. */
  back(): void;
  closeMenus(): void;
  goHome(): void;
  /** Goes back to the editor from a level played there, and home from any other game. */
  leaveGame(): void;
  edit(pack: KeptPack, index?: number): void;
  /** Makes the board that is asked for, and plays it. */
  play(request: Request): void;
  /** The same, with a new seed. */
  playNew(mode: Mode, options: Options): void;
  playBoard(request: Request, board: Board, deal?: Deal, carried?: Carried): void;
  /** Opens what `read` gives, or says why it could not be read. */
  openWith(read: () => Opened | undefined): void;
  /** Returns to a saved game, paused. */
  resume(id: string): void;
  nextLevel(): void;
  /** Starts over: the same puzzle, or a laying game from its first level. Campaign deals afresh. */
  restart(): void;
  watch(replay: Replay, vantage?: Vantage): void;
  /** Plays on from a place in a replay, for no record. */
  practise(replay: Replay, from: Instant, seat?: number): void;
  /** Shows a passing message. */
  notify(text: string): void;
}
