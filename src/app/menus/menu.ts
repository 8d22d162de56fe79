import type { World } from "../../catalog/chapters.ts";
import type { Board } from "../../game/families.ts";
import type { Sketch } from "../../game/sketch.ts";
import type { TilingName } from "../../pipes/tilings.ts";
import type { Action } from "../controls/keys.ts";
import type { Portrait } from "../play/scoreboard.ts";
import type { Panel } from "./panel.ts";

/** A screen of words and choices, for either face to lay out. */
export interface Menu {
  /** `home` is the title screen and `map` the Campaign's. A `result` leaves the board in view; a `page` hides it. */
  readonly kind: "home" | "map" | "result" | "page";
  readonly title: string;
  readonly text?: readonly string[];
  readonly stars?: number;
  /** How many there are to win, if not three. */
  readonly mostStars?: number;
  /** A table of two columns. */
  readonly rows?: readonly (readonly [string, string])[];
  /** Where the table lists people, one for each row, for a face that can draw them. */
  readonly portraits?: readonly Portrait[];
  /** Where it lists racers, how far each has got, from 0 to 1. */
  readonly progress?: readonly number[];
  /** The table's closing row. */
  readonly total?: readonly [string, string];
  readonly highlights?: Highlights;
  readonly panel?: Panel;
  /** A link, code or result for the player to copy. */
  readonly copyable?: string;
  /** Whether `copyable` is also worth showing as a QR code. */
  readonly scannable?: boolean;
  readonly entry?: TextEntry;
  /** The player may paste something here, which goes to `App.open`. */
  readonly takesPaste?: boolean;
  /** The next key or gamepad button goes to `take`, whatever it would have done. */
  readonly awaits?: { readonly device: "keys" | "pad"; take(input: string): void };
  /** The action that it asks the player to confirm. */
  readonly asks?: Action;
  /** Any key or gamepad button takes a seat, and does nothing else. */
  readonly joining?: boolean;
  /** On a map, its chapters. Items beyond their levels follow as a list. */
  readonly chapters?: readonly Chapter[];
  /** Where the items stand in rows and not in a list, the indexes in each row. Up and down move between rows. */
  readonly grid?: readonly (readonly number[])[];
  /** Whether its items are many and short enough to stand in two columns. */
  readonly wide?: boolean;
  readonly items: readonly Item[];
  /** The item to start on, if not the first. */
  readonly start?: number;
  /** What Esc does, if not close this menu. */
  back?(): void;
}

/** A line of text that a menu asks for. A face sends it to `App.enter` as it is typed. */
export interface TextEntry {
  readonly label: string;
  readonly value: string;
  /** Characters. */
  readonly most: number;
  set(value: string): void;
}

/** What makes a result, or a challenge to beat one, more than a table. */
interface Highlights {
  /** What each of the three stars takes. */
  readonly thresholds?: readonly string[];
  /** The total, as a figure to count up and the way to write it. */
  readonly count?: { readonly from: number; readonly to: number; words(figure: number): string };
  readonly best?: boolean;
  /** The finished pipe. */
  readonly picture?: Sketch;
  /** How near a loss came to its target. */
  readonly reach?: { readonly fraction: number; readonly text: string };
}

/** A small sign beside an item's name, for a face that can draw one. */
export type ItemSign =
  | "play"
  | "restart"
  | "reveal"
  | "tools"
  | "players"
  | "share"
  | "edit"
  | "settings"
  | "help"
  | "home"
  | "clock"
  | "import"
  | "export"
  | "keys"
  | "pad"
  | "talk"
  | "podium";

export interface Item {
  readonly label: string;
  /** What it would do now, if choosing it turns it into its opposite. */
  readonly sense?: string;
  readonly sign?: ItemSign;
  readonly detail?: string;
  /** A setting's present value. Left and right, or the arrows beside it, call `adjust`. */
  readonly value?: string;
  /** Which way the value can go no further, if it is at one end of its scale. */
  readonly end?: 1 | -1;
  readonly stars?: number;
  readonly mostStars?: number;
  readonly picture?: Sketch;
  /** In place of a picture, a board on any tiling, for a face that can draw it small. */
  readonly board?: Board;
  readonly portrait?: Portrait;
  /** What there is still to win in a level: in words, and as the score for its next star. */
  readonly goal?: { readonly words: string; readonly threshold?: string };
  /** On the setting for the tiling, the one that is chosen. */
  readonly tiling?: TilingName;
  /** Its shortcut. */
  readonly action?: Action;
  readonly disabled?: boolean;
  choose(): void;
  adjust?(by: number): void;
}

export interface Chapter {
  /** In the Campaign. A pack's rows have none. */
  readonly number?: number;
  readonly name: string;
  /** What opens it, while it is closed. */
  readonly note?: string;
  readonly world: World;
  /** The indexes of its items. */
  readonly levels: readonly number[];
}
