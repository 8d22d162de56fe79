import type { Action } from "../keys.ts";

/** A screen of words and choices, for either face to lay out. */
export interface Menu {
  /** `home` is the title screen and `map` the Campaign's. A `result` leaves the board in view; a `page` hides it. */
  readonly kind: "home" | "map" | "result" | "page";
  readonly title: string;
  readonly text?: readonly string[];
  /** Out of three. */
  readonly stars?: number;
  /** A table of two columns. */
  readonly rows?: readonly (readonly [string, string])[];
  /** The table's closing row. */
  readonly total?: readonly [string, string];
  /** A link, code or result for the player to copy. */
  readonly copyable?: string;
  /** The player may paste something here, which goes to `App.open`. */
  readonly takesPaste?: boolean;
  /** On a map, the name of each row of levels. Items beyond the rows follow as a list. */
  readonly chapters?: readonly string[];
  readonly items: readonly Item[];
  /** The item to start on, if not the first. */
  readonly start?: number;
  /** What Esc does, if not close this menu. */
  back?(): void;
}

export interface Item {
  readonly label: string;
  readonly detail?: string;
  /** A setting's present value. Left and right, or the arrows beside it, call `adjust`. */
  readonly value?: string;
  readonly stars?: number;
  /** Its shortcut. */
  readonly action?: Action;
  readonly disabled?: boolean;
  choose(): void;
  adjust?(by: 1 | -1): void;
}

/** Levels in each row of a map. */
export const MAP_COLUMNS = 6;

/** The menus that are open, one on top of another. Each is rebuilt from the game's state after any change. */
export class Menus {
  private stack: { readonly build: () => Menu; focus?: number }[] = [];
  private built?: Menu;

  get top(): Menu | undefined {
    this.built ??= this.stack.at(-1)?.build();
    return this.built;
  }

  get focus(): number {
    const { items = [], start = 0 } = this.top ?? {};
    return Math.min(this.stack.at(-1)?.focus ?? start, items.length - 1);
  }

  set focus(index: number) {
    const last = this.stack.at(-1);
    if (last) last.focus = index;
  }

  /** Closes every menu, then opens this one if given. */
  show(build?: () => Menu): void {
    this.stack = build ? [{ build }] : [];
    this.refresh();
  }

  push(build: () => Menu): void {
    this.stack.push({ build });
    this.refresh();
  }

  pop(): void {
    this.stack.pop();
    this.refresh();
  }

  /** Closes every menu, and returns a way to bring them back. */
  park(): () => void {
    const { stack } = this;
    this.show();
    return () => {
      this.stack = stack;
      this.refresh();
    };
  }

  refresh(): void {
    this.built = undefined;
  }

  /** Chooses an item, or with `by` steps its value. */
  choose(index: number, by?: 1 | -1): void {
    const item = this.top?.items[index];
    if (!item || item.disabled) return;
    this.focus = index;
    if (by) item.adjust?.(by);
    else item.choose();
    this.refresh();
  }

  /** Returns whether the action meant anything to the menu on top. */
  act(action: Action): boolean {
    const { top: menu, focus } = this;
    if (!menu) return false;
    const shortcut = menu.items.findIndex((item) => item.action === action);
    const by = action === "left" || action === "up" ? -1 : 1;
    if (shortcut >= 0) this.choose(shortcut);
    else if (action === "use" || action === "enter") this.choose(focus);
    else if (action === "back") menu.back ? menu.back() : this.pop();
    else if (action === "left" || action === "right") {
      if (menu.items[focus].adjust) this.choose(focus, by);
      else this.move(menu, by);
    } else if (action === "up" || action === "down") {
      const levels = (menu.chapters?.length ?? 0) * MAP_COLUMNS;
      const target = focus + by * MAP_COLUMNS;
      if (focus < levels && target >= 0) this.focus = Math.min(target, levels);
      else this.move(menu, by);
    } else return false;
    return true;
  }

  private move({ items }: Menu, by: number): void {
    this.focus = (this.focus + by + items.length) % items.length;
  }
}
