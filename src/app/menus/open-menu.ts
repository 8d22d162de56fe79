import type { Action } from "../controls/keys.ts";
import type { Menu } from "./menu.ts";

/** The item that lies straight above or below another. Rows may differ in length, and the last leads round to the first. */
function rowAway(grid: NonNullable<Menu["grid"]>, from: number, by: number): number {
  const row = grid.findIndex((indexes) => indexes.includes(from));
  const next = grid[(row + by + grid.length) % grid.length];
  const across = grid[row].length > 1 ? (grid[row].indexOf(from) + 0.5) / grid[row].length : 0;
  return next[Math.floor(across * next.length)];
}

/** A menu on the screen, and the item that has the focus. It is rebuilt from the game's state after any change. */
export class OpenMenu {
  private built?: Menu;
  private chosen?: number;

  constructor(private readonly build: () => Menu) {}

  get content(): Menu {
    this.built ??= this.build();
    return this.built;
  }

  get focus(): number {
    const { items, start = 0 } = this.content;
    return Math.min(this.chosen ?? start, items.length - 1);
  }

  set focus(index: number) {
    this.chosen = index;
  }

  refresh(): void {
    this.built = undefined;
  }

  /** Chooses an item, or with `by` steps its value. */
  choose(index: number, by?: number): void {
    const item = this.content.items[index];
    if (!item || item.disabled) return;
    this.focus = index;
    if (by) item.adjust?.(by);
    else item.choose();
    this.refresh();
  }

  /** Returns whether the action meant anything to this menu. */
  act(action: Action): boolean {
    const { content: menu, focus } = this;
    const shortcut = menu.items.findIndex((item) => item.action === action);
    const by = action === "left" || action === "up" ? -1 : 1;
    if (shortcut >= 0) this.choose(shortcut);
    else if (action === "use" || action === "enter") this.choose(focus);
    else if (action === "back" && menu.back) menu.back();
    else if (action === "left" || action === "right") {
      if (menu.items[focus].adjust) this.choose(focus, by);
      else this.move(by);
    } else if (action === "up" || action === "down") {
      if (menu.grid) this.focus = rowAway(menu.grid, focus, by);
      else this.move(by);
    } else return false;
    return true;
  }

  private move(by: number): void {
    const { length } = this.content.items;
    this.focus = (this.focus + by + length) % length;
  }
}
