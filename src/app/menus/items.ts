import { MENU } from "../../messages/menus.ts";
import { SHARE } from "../../messages/sharing.ts";
import type { MenuContext } from "./context.ts";
import type { Item, Menu } from "./menu.ts";

export function backItem(context: MenuContext): Item {
  return { label: MENU.back, action: "back", choose: () => context.back() };
}

export function homeItem(context: MenuContext): Item {
  return { label: MENU.home, choose: () => context.goHome() };
}

/** An item that leads to another menu. */
export function link(context: MenuContext, label: string, menu: (context: MenuContext) => Menu, detail?: string): Item {
  return { label, detail, choose: () => context.push(() => menu(context)) };
}

export function saveItem(context: MenuContext, label: string, name: string, text: () => string): Item {
  return { label, choose: () => reportSaving(context, name, () => context.host.saveFile(name, text())) };
}

/** Says where `save` has put a file, or why it could not. */
export function reportSaving(context: MenuContext, name: string, save: () => string): void {
  try {
    context.notify(SHARE.saved(save()));
  } catch (error) {
    context.notify(SHARE.unsaved(name, (error as Error).message));
  }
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
  const at = values.findIndex((value) => name(value) === name(now));
  const next = (by: number) => {
    if (!measure) return values[(at + by + values.length) % values.length];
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
