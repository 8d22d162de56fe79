import type { Caption } from "../../formats/pictures/picture.ts";
import type { Board } from "../../game/families.ts";
import type { Scene } from "../../game/scene.ts";
import type { Http } from "../../online/api.ts";
import type { Network } from "../../online/link.ts";
import type { Size } from "../../pipes/grid.ts";
import type { TilingName } from "../../pipes/tilings.ts";
import type { Store } from "../../profile/store.ts";

/** What a face may or may not be able to do. The game offers only what its host can. */
type Ability = "sound" | "editor" | "gamepad" | "touch" | "emoji" | "key-places" | "poster";

/** Boards for paper. */
export interface Printout {
  readonly title?: string;
  readonly boards: readonly Board[];
  /** The solution of each board that has one, for pages of their own. */
  readonly answers?: readonly (Board | undefined)[];
}

/** The server on which this face plays online. */
export interface Server {
  readonly address: string;
  /** A secret of this tab or process, which holds its seat in a room. */
  tab(): string;
  newToken(): string;
  network(token: string, name: () => string): Network;
  readonly http: Http;
}

/** All that the game needs from the world outside. Each face supplies one; tests supply a pretend one. */
export interface Host {
  /** `key-places` is telling where a key is, as well as what it types. A `poster` is a room's, for a projector. */
  readonly can: ReadonlySet<Ability>;
  /** Those that it can draw. */
  readonly tilings: readonly TilingName[];
  readonly store: Store;
  readonly server?: Server;
  /** Milliseconds on a clock that never jumps. */
  clock(): number;
  /** Milliseconds since 1970. */
  now(): number;
  /** The local date as YYYY-MM-DD, and the zone's minutes east of UTC. */
  today(): { readonly date: string; readonly zone: number };
  /** Lower-case letters and digits, never the same twice: for seeds and the names of saves. */
  unique(): string;
  later(call: () => void, milliseconds: number): void;
  /** Calls back as soon as that would hold up no frame. */
  whenSpare(call: () => void): void;
  /** What shows has changed. The face should read the screen and take the events soon. */
  wake(): void;
  /** The size of Tap that can be read on this screen, if the usual one cannot. */
  tapSize(): Size | undefined;
  prefersStill(): boolean;
  prefersContrast?(): boolean;
  /** Whether a terminal's clicks and pastes never reach the game. */
  readonly keysOnly?: boolean;
  /** Where other people can open the page, if they can. */
  address(): string | undefined;
  /** Calls `done` with whether the text was copied, if there is any way to know. */
  copy(text: string, done: (copied: boolean) => void): void;
  /** Asks that the store is never erased. The first time that this is refused, it calls `refused`. */
  persist?(refused: () => void): void;
  /** Whether that has been refused. */
  mayErase?(): boolean;
  /** Whether the game, if installed from here, would start with an empty store of its own. */
  readonly installsApart?: boolean;
  /** Hands the player a file, and returns its name or path. May throw. */
  saveFile(name: string, text: string): string;
  /** The same for a picture of some boards. The face chooses the kind of file, and adds its ending to the name. */
  savePicture(name: string, scenes: readonly Scene[], caption: Caption): string;
  /** Opens the dialog for printing. */
  print?(printout: Printout): void;
  /** Asks the player for a file, whose text goes to `App.open`. */
  pickFile?(): void;
  quit?(): void;
}

/** What `Host.today` says at a moment on the face's clock. */
export function dayOf(moment: Date): ReturnType<Host["today"]> {
  const zone = -moment.getTimezoneOffset();
  return { date: new Date(moment.getTime() + zone * 60_000).toISOString().slice(0, 10), zone };
}
