import type { Square } from "../../pipes/grid.ts";
import { type Action, MOVES } from "../controls/keys.ts";
import { menuOf, type Screen, shownOf } from "../menus/screen.ts";

/** Milliseconds within which a second press belongs with the first. */
const DOUBLE_PRESS = 300;
const DOUBLE_CLICK = 400;

/** Milliseconds in which nobody has read a result, and the longest that unbroken pressing keeps one waiting. */
const UNREAD = 400;
const LONGEST_WAIT = 2000;

/** Milliseconds since the last press within which hands are taken to be still at play. */
const STILL_PLAYING = 800;

/** CSS pixels between the two halves of a double tap. */
const NEAR = 24;

export interface Press {
  /** Milliseconds on the host's clock. */
  readonly at: number;
  /** Whether it comes only from being held down. */
  readonly repeat?: boolean;
}

/** A mouse button or a finger going down, at a time on the host's clock and a place in CSS pixels. */
export interface Click {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly button: number;
  /** The square under it, or else the state of the button beside the board that is under it. */
  readonly target?: Square | string;
}

interface Shown {
  readonly screen: Screen;
  /** When that screen came up. */
  readonly shownAt: number;
}

/** Changes whenever an item of a screen's menu has turned into its opposite. */
function menuSense(screen: Screen): string | undefined {
  return menuOf(screen)
    ?.content.items.flatMap(({ sense }) => sense ?? [])
    .join();
}

/** Drops the second half of a double press when it would do something that the first did not mean. */
export class PressGuard {
  private lastKey?: { readonly action: Action; readonly at: number; readonly screen: Screen; readonly sense?: string };
  /** More than the last, since two people may be tapping. */
  private clicks: readonly (Click & { readonly screen: Screen; readonly sense?: string })[] = [];
  /** When the player last pressed anything that chooses or moves, whether or not it was dropped. */
  private pressedAt = Number.NEGATIVE_INFINITY;
  private leftOver = false;

  constructor(private readonly shown: Shown) {}

  /** For a key or a gamepad's button. From one menu to the next a player may type ahead. */
  admits(action: Action, at: number): boolean {
    const { lastKey: last } = this;
    const { screen } = this.shown;
    this.lastKey = undefined;
    if (action in MOVES) return !this.isLeftOver(at, at - this.pressedAt < STILL_PLAYING);
    if (action !== "use" && action !== "enter") return true;
    if (this.isLeftOver(at, true)) return false;
    const board = "menu" in screen ? undefined : shownOf(screen);
    // The first press may have changed what its button does, as releasing the water does. A replay has one for both keys.
    const pressed = screen.kind === "replay" ? "use" : action;
    const sense = board ? board.status().buttons.find((button) => button.action === pressed)?.sense : menuSense(screen);
    const doubled = last?.action === action && at - last.at < DOUBLE_PRESS;
    const dropped = doubled && (screen === last.screen ? sense !== last.sense : board);
    this.lastKey = dropped ? last : { action, at, screen, sense };
    return !dropped;
  }

  /** Either of two people may have chosen to begin, and often both do at once. */
  admitsSeated(action: Action, at: number): boolean {
    return this.admits(action, at) && (action in MOVES || at - this.shown.shownAt >= DOUBLE_PRESS);
  }

  admitsClick(click: Click): boolean {
    const { at } = click;
    const { screen } = this.shown;
    if (this.isLeftOver(at, at - this.pressedAt < STILL_PLAYING) || this.isSlip(click)) return false;
    this.clicks = [...this.clicks.slice(-2), { ...click, screen, sense: menuSense(screen) }];
    return true;
  }

  private isSlip({ at, x, y, button, target }: Click): boolean {
    const last = this.clicks.findLast((earlier) => Math.hypot(x - earlier.x, y - earlier.y) < NEAR);
    const { screen } = this.shown;
    if (last?.button !== button || at - last.at >= DOUBLE_CLICK) return false;
    if (screen !== last.screen || menuSense(screen) !== last.sense) return true;
    if (typeof last.target === "string") return target !== last.target;
    // Two turns of a tile are meant. A second piece on top of the first is not, nor lifting one just laid.
    const laying = screen.kind === "play" && screen.session.seat.pad !== "turning";
    return laying && target !== undefined && target === last.target && at - last.at < DOUBLE_PRESS;
  }

  /** A result comes up by itself, under hands that may still be playing. */
  private isLeftOver(at: number, suspect: boolean): boolean {
    const { screen, shownAt } = this.shown;
    const unbroken = this.leftOver && at - this.pressedAt < DOUBLE_PRESS;
    this.leftOver = screen.kind === "result" && suspect && at - shownAt < (unbroken ? LONGEST_WAIT : UNREAD);
    this.pressedAt = at;
    return this.leftOver;
  }
}
