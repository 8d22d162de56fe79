import type { Size } from "../pipes/grid.ts";
import type { Difficulty } from "../turning/board.ts";
import type { Mode, Options } from "./options.ts";
import type { Replay } from "./replay.ts";

export interface Settings {
  /** Per cent of the normal speed. */
  readonly speed: number;
  /** The water waits to be released. */
  readonly untimed: boolean;
  readonly motion: "system" | "reduced" | "full";
  readonly contrast: boolean;
  /** From 0 to 100. */
  readonly volume: number;
  readonly muted: boolean;
  readonly theme: "system" | "dark" | "light";
  /** The first game's prompts have been seen through. */
  readonly taught: boolean;
  /** What the puzzle menus last offered. */
  readonly tapSize?: Size;
  readonly tapDifficulty: Difficulty;
  readonly netSize?: Size;
  readonly netDifficulty: Difficulty;
  readonly wrap: boolean;
  readonly walls: number;
}

export const DEFAULT_SETTINGS: Settings = {
  speed: 100,
  untimed: false,
  motion: "system",
  contrast: false,
  volume: 70,
  muted: false,
  theme: "system",
  taught: false,
  tapDifficulty: "easy",
  netDifficulty: "easy",
  wrap: false,
  walls: 0,
};

/** What the player asked for: enough to make the next level, or another game like this one. */
export interface Request extends Options {
  readonly mode: Mode;
  readonly seed: string;
  /** The local date, as YYYY-MM-DD, that this is the daily game of, and the zone's minutes east of UTC as it began. */
  readonly daily?: { readonly date: string; readonly zone: number };
  /** The board came from a file or a link, and counts towards no record. */
  readonly custom?: boolean;
}

export interface SavedGame {
  /** Lower-case letters and digits. */
  readonly id: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
  readonly request: Request;
  readonly finished: boolean;
  readonly replay: Replay;
}
