import { Bindings } from "../controls/bindings.ts";
import type { Controls } from "../controls/controls.ts";
import { type Action, MOVES, SHIFTS } from "../controls/keys.ts";
import { latinName } from "../controls/layouts.ts";
import { PAD_FAMILIES, PAD_IN_MENUS, PAD_IN_REPLAYS } from "../controls/pad.ts";
import { menuOf } from "../menus/screen.ts";
import type { Navigation } from "../navigation/navigation.ts";
import { type Click, type Press, PressGuard } from "./press-guard.ts";
import { SeatedPresses } from "./seated-presses.ts";

/** Named as the browser names it. A terminal has no `code`. */
export interface KeyPress extends Press {
  readonly key: string;
  readonly code?: string;
  readonly shift?: boolean;
  readonly ctrl?: boolean;
}

export interface PadPress extends Press {
  readonly input: string;
  /** Which gamepad it is. */
  readonly index?: number;
}

/** `spent` is a press that was the game's, but leaves the face nothing to do. */
export type Meant = Action | "spent" | undefined;

/** These keys keep their meaning in a menu, so that no remapping shuts a player out. */
const MENU_KEYS = new Map<string, Action>([
  ["ArrowUp", "up"],
  ["ArrowRight", "right"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  [" ", "use"],
  ["Enter", "enter"],
]);

/** Keys that the player cannot give to an action. */
const UNBINDABLE = /^(Escape|Tab|Shift|Control|Alt|AltGraph|Meta|\w+Lock|Dead|Process|Unidentified|F\d+|)$/;

const MENU_PAD = new Bindings("menus", PAD_IN_MENUS, {});
const REPLAY_PAD = new Bindings("replays", PAD_IN_REPLAYS, {});

/** Milliseconds, for a face that has to repeat a held button itself. */
export const REPEAT_AFTER = 300;
export const REPEAT_EVERY = 90;

/** What a held key or button may do again and again. A held Space must not lay a whole queue, nor run through menus. */
export function repeats(action: Action): boolean {
  return action in MOVES || action in SHIFTS || /^(undo|redo|zoom|step)/.test(action);
}

/** Says what each press of a key, a gamepad's button or a pointer means on the screen that is up. */
export class Presses {
  readonly seated: SeatedPresses;
  private readonly guard: PressGuard;
  private readonly controls: Controls;

  constructor(
    private readonly navigation: Navigation,
    act: (action: Action, seat?: number) => void,
  ) {
    this.controls = navigation.controls;
    this.guard = new PressGuard(navigation);
    this.seated = new SeatedPresses(navigation, this.guard, act);
  }

  /** A key's names in the tables, the most exact first. Shift is no part of the name of a sign that it types. */
  namesOf({ key, code, shift, ctrl }: KeyPress): string[] {
    const name = latinName(key, code);
    const shiftable = name.length > 1 || /[\p{L} ]/u.test(name);
    if (code && (shiftable || !shift)) this.controls.learn(code, name);
    const names = shift && shiftable ? [`Shift+${name}`, name] : [name];
    return ctrl ? names.map((plain) => `Ctrl+${plain}`) : names;
  }

  key(press: KeyPress): Meant {
    const names = this.namesOf(press);
    this.controls.device = "keys";
    const { screen } = this.navigation;
    const menu = menuOf(screen)?.content;
    if (menu?.awaits?.device === "keys" && !press.ctrl && !UNBINDABLE.test(press.key))
      return this.bind(names[0], press);
    const { keys } = this.controls;
    const family = screen.kind === "play" ? screen.session.seat.pad : undefined;
    const meanings = names.map((name) => (menu && MENU_KEYS.get(name)) ?? keys.actionOf(name, family));
    const action = meanings.find(Boolean);
    return this.seated.key(names, action, press) ? "spent" : this.admit(action, press);
  }

  pad(press: PadPress): Meant {
    const { screen } = this.navigation;
    const { input } = press;
    this.controls.device = "pad";
    if (menuOf(screen)?.content.awaits?.device === "pad") return this.bind(input, press);
    if (this.seated.pad(press.index ?? 0, input, press)) return "spent";
    if (screen.kind === "play") return this.admit(this.controls.pad(screen.session.seat.pad).actionOf(input), press);
    // Whatever moves the cursor in a game moves through menus too.
    const moves = PAD_FAMILIES.map((family) => this.controls.pad(family).actionOf(input));
    const fixed = (screen.kind === "replay" ? REPLAY_PAD : MENU_PAD).actionOf(input);
    return this.admit(fixed ?? moves.find((action) => action && action in MOVES), press);
  }

  /** Whether a mouse button or a finger going down should count. */
  admitsClick(click: Click): boolean {
    return this.guard.admitsClick(click);
  }

  private admit(action: Action | undefined, { at, repeat }: Press): Meant {
    if (!action) return undefined;
    return (repeat ? repeats(action) : this.guard.admits(action, at)) ? action : "spent";
  }

  private bind(input: string, { repeat }: Press): Meant {
    if (!repeat) menuOf(this.navigation.screen)?.content.awaits?.take(input);
    this.navigation.host.wake();
    return "spent";
  }
}
