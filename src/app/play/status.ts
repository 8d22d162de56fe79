import type { Action } from "../controls/keys.ts";
import type { Scoreboard } from "./scoreboard.ts";

/** Everything round the board, as words and numbers. */
export interface Status {
  readonly title: string;
  /** A ghost's is labelled with whatever name its sender typed. */
  readonly stats: readonly { readonly label: string; readonly value: string; readonly ghost?: boolean }[];
  readonly meter?: Meter;
  /** Only a game for two has one. */
  readonly scoreboard?: Scoreboard;
  /** One line of advice or news. */
  readonly prompt: string;
  /** The working of "How it works". */
  readonly working?: readonly string[];
  readonly buttons: readonly Button[];
  readonly assisted: boolean;
}

export interface Meter {
  readonly kind: "fuse" | "pipe" | "cleared" | "replay";
  readonly label: string;
  readonly text: string;
  readonly fraction: number;
  /** How far the dry pipe already joined would take it. */
  readonly planned?: number;
}

export interface Button {
  readonly action: Action;
  readonly label: string;
  /** It has the big place, and stands out as the one that the player wants next, unless it is `quiet`. */
  readonly main?: boolean;
  readonly quiet?: boolean;
  /** Few players want it, so a face may keep it one press away. */
  readonly rare?: boolean;
  /** For a button that stays down. */
  readonly on?: boolean;
  readonly disabled?: boolean;
}
