import type { MenuContext } from "./context.ts";
import type { Item, Menu } from "./menu.ts";

export function backItem(context: MenuContext): Item {
  return { label: "Back", action: "back", choose: () => context.back() };
}

export function homeItem(context: MenuContext): Item {
  return { label: "Main menu", choose: () => context.goHome() };
}

/** An item that leads to another menu. */
export function link(context: MenuContext, label: string, menu: (context: MenuContext) => Menu, detail?: string): Item {
  return { label, detail, choose: () => context.push(() => menu(context)) };
}

export function saveItem(context: MenuContext, label: string, name: string, text: () => string): Item {
  return {
    label,
    choose: () => {
      try {
        context.notify(`Saved ${context.host.saveFile(name, text())}`);
      } catch (error) {
        context.notify(`Could not save ${name}: ${(error as Error).message}`);
      }
    },
  };
}

/** An item that steps through some values and round again. */
export function choice<T>(
  label: string,
  values: readonly T[],
  now: T,
  name: (value: T) => string,
  set: (value: T) => void,
): Item {
  const adjust = (by: number) => {
    const at = values.findIndex((value) => name(value) === name(now));
    set(values[(at + by + values.length) % values.length]);
  };
  return { label, value: name(now), adjust, choose: () => adjust(1) };
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): Item {
  return choice(label, [false, true], on, (value) => (value ? "On" : "Off"), set);
}
