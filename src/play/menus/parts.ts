import type { Lobby } from "../lobby.ts";
import type { Item, Menu } from "../menu.ts";

export function backItem({ menus }: Lobby): Item {
  return { label: "Back", action: "back", choose: () => menus.pop() };
}

export function homeItem(lobby: Lobby): Item {
  return { label: "Main menu", choose: () => lobby.goHome() };
}

/** An item that leads to another menu. */
export function link(lobby: Lobby, label: string, menu: (lobby: Lobby) => Menu, detail?: string): Item {
  return { label, detail, choose: () => lobby.menus.push(() => menu(lobby)) };
}

export function saveItem(lobby: Lobby, label: string, name: string, text: () => string): Item {
  return {
    label,
    choose: () => {
      try {
        lobby.notify(`Saved ${lobby.host.saveFile(name, text())}`);
      } catch (error) {
        lobby.notify(`Could not save ${name}: ${(error as Error).message}`);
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
