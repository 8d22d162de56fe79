import type { Settings } from "../formats/saves/save.ts";
import type { GameEvent } from "../game/families.ts";
import type { Scene } from "../game/scene.ts";
import type { Square } from "../pipes/grid.ts";
import type { BackgroundTasks } from "./background-tasks.ts";
import type { Action } from "./keys.ts";

/** Whatever has the board: a game being played, a replay being watched, or the bot behind the title. */
export interface Stage {
  /** Per cent of real time. */
  readonly speed: number;
  /** Milliseconds until time alone changes what shows: 0 while water runs, infinite when nothing will. */
  readonly rest: number;
  advance(ticks: number): void;
  /** Returns whether the action meant anything here. */
  act(action: Action): boolean;
  /** `fraction` is how far it is to the next tick. */
  scene(fraction: number): Scene;
  status(): Status;
}

/**
 * What a pointer does to a square. `main` and `other` are the two buttons (a tap is `main`); `lock` is the middle
 * button or a click with Shift or Ctrl, and `drag` carries a lock on to further squares. `focus` moves the keyboard's cursor.
 */
export type Pointing = "hover" | "focus" | "main" | "other" | "lock" | "drag";

export interface Pointer {
  /** Undefined once the pointer has left the board. */
  readonly square: Square | undefined;
  readonly does: Pointing;
}

/** Everything round the board, as words and numbers. */
export interface Status {
  readonly title: string;
  readonly stats: readonly { readonly label: string; readonly value: string }[];
  readonly meter?: Meter;
  /** One line of advice or news. */
  readonly prompt: string;
  /** The working of "How it works". */
  readonly working?: readonly string[];
  readonly buttons: readonly Button[];
  readonly assisted: boolean;
}

export interface Meter {
  readonly kind: "fuse" | "pipe" | "replay";
  readonly label: string;
  readonly text: string;
  readonly fraction: number;
  /** How far the dry pipe already joined would take it. */
  readonly planned?: number;
}

export interface Button {
  readonly action: Action;
  readonly label: string;
  /** The one that the player is most likely to want. */
  readonly main?: boolean;
  /** For a button that stays down. */
  readonly on?: boolean;
  readonly disabled?: boolean;
}

/** What a stage may ask of the game around it. */
export interface Crew {
  readonly errands: BackgroundTasks;
  settings(): Settings;
  /** How many quarters clockwise the face has turned the board. */
  viewTurn(): number;
  emit(events: readonly GameEvent[]): void;
  /** Tells a screen reader. */
  say(text: string): void;
}
