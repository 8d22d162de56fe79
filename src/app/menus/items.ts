import { MENU } from "../../messages/menus.ts";
import type { Settings } from "../../profile/settings.ts";
import type { Action } from "../controls/keys.ts";
import type { MenuContext } from "./context.ts";
import type { Item, ItemSign, Menu } from "./menu.ts";

/** Something that a menu has only at times, written as `condition && thing`. */
export type Maybe<Thing> = Thing | false | undefined;

export function present<Thing>(things: readonly Maybe<Thing>[]): Thing[] {
  return things.filter((thing): thing is Thing => thing !== false && thing !== undefined);
}

export function backItem(context: MenuContext): Item {
  return { label: MENU.back, action: "back", choose: () => context.back() };
}

export function cancelItem(context: MenuContext): Item {
  return { ...backItem(context), label: MENU.cancel };
}

export function homeItem(context: MenuContext): Item {
  return { label: MENU.home, choose: () => context.goHome() };
}

/** An item that the key for restarting chooses. */
export function restartItem(label: string, choose: () => void): Item {
  return { label, action: "restart", choose };
}

/** An item that closes its menu, and then does something. */
export function closingItem(context: MenuContext, label: string, then: () => void): Item {
  const choose = () => {
    context.back();
    then();
  };
  return { label, choose };
}

/** An item that leads to another menu. */
export function link(context: MenuContext, label: string, menu: (context: MenuContext) => Menu, detail?: string): Item {
  return { label, detail, choose: () => context.push(menu) };
}

/** An item that goes back to the game, and does there what its key does. */
export function seatItem(context: MenuContext, label: string, action: Action): Item {
  const choose = () => {
    context.closeMenus();
    context.session?.seat.act(action);
  };
  return { label, action, choose };
}

export function withSign(sign: ItemSign, item: Maybe<Item>): Maybe<Item> {
  return item && { ...item, sign };
}

/**
 * An item that steps through some values. Names go round again. Numbers, and anything with a `measure`, are a scale: it
 * stops at its ends, and a value that is not on it steps to the nearest that is.
 */
export function choice<T>(
  label: string,
  values: readonly T[],
  now: T,
  name: (value: T) => string,
  set: (value: T) => void,
  measure: ((value: T) => number) | undefined = typeof now === "number" ? Number : undefined,
): Item {
  const next = (by: number) => {
    if (!measure) return values[(values.indexOf(now) + by + values.length) % values.length];
    const beyond = values.filter((value) => (measure(value) - measure(now)) * by > 0);
    return beyond.at(by > 0 ? 0 : -1);
  };
  const adjust = (by: number) => {
    const value = next(by);
    if (value !== undefined || !measure) set(value as T);
  };
  const end = measure && ([1, -1] as const).find((by) => next(by) === undefined);
  return { label, value: name(now), end, adjust, choose: () => adjust(1) };
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): Item {
  return choice(label, [false, true], on, (value) => (value ? MENU.on : MENU.off), set);
}

/** A choice that is kept as one of the player's settings. */
export function setting<Key extends keyof Settings, Value extends Settings[Key]>(
  { profile }: MenuContext,
  key: Key,
  label: string,
  values: readonly Value[],
  name: (value: Value) => string,
): Item {
  return choice(label, values, profile.settings[key] as Value, name, (value) => profile.change({ [key]: value }));
}

type Switch = { [Key in keyof Settings]-?: Settings[Key] extends boolean ? Key : never }[keyof Settings];

export function settingToggle({ profile }: MenuContext, key: Switch, label: string): Item {
  return toggle(label, profile.settings[key], (on) => profile.change({ [key]: on }));
}

/** An item that hands the player a copy of a board. It says so if that counts as help in the game in hand. */
export function boardCopyItem({ session }: MenuContext, item: Item, asHelp: string): Item {
  if (!session?.match.copyIsHelp) return item;
  const choose = () => {
    session.match.noteHelp();
    item.choose();
  };
  return { ...item, detail: asHelp, choose };
}
