import type { Action } from "../keys.ts";

/** A screen of words and choices, for either face to lay out. */
export interface Menu {
  /** `home` is the title screen and `map` the Campaign's. A `result` leaves the board in view; a `page` hides it. */
  readonly kind: "home" | "map" | "result" | "page";
  readonly title: string;
  readonly text?: readonly string[];
  /** Out of three. */
  readonly stars?: number;
  /** A table of two columns. */
  readonly rows?: readonly (readonly [string, string])[];
  /** The table's closing row. */
  readonly total?: readonly [string, string];
  /** A link, code or result for the player to copy. */
  readonly copyable?: string;
  /** The player may paste something here, which goes to `App.open`. */
  readonly takesPaste?: boolean;
  /** On a map, the name of each row of levels. Items beyond the rows follow as a list. */
  readonly chapters?: readonly string[];
  readonly items: readonly Item[];
  /** The item to start on, if not the first. */
  readonly start?: number;
  /** What Esc does, if not close this menu. */
  back?(): void;
}

export interface Item {
  readonly label: string;
  readonly detail?: string;
  /** A setting's present value. Left and right, or the arrows beside it, call `adjust`. */
  readonly value?: string;
  readonly stars?: number;
  /** Its shortcut. */
  readonly action?: Action;
  readonly disabled?: boolean;
  choose(): void;
  adjust?(by: 1 | -1): void;
}

/** Levels in each row of a map. */
export const MAP_COLUMNS = 6;
