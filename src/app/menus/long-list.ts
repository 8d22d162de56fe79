// Lists of what a player keeps, which may run to thousands.

import { GAMES, GROUP_NAMES, LIST } from "../../messages/games.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { MenuContext } from "./context.ts";
import { choice, present } from "./items.ts";
import type { Item } from "./menu.ts";
import { page, question } from "./pages.ts";

const PAGE = 15;

type Group = keyof typeof GROUP_NAMES;

/** An item of a long list. `group` is what the list can be narrowed to. */
interface Row extends Item {
  readonly group?: Group;
}

/** Something that the player keeps, and may delete. */
export interface Kept {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  readonly group: Group;
}

/** Where the player is in a list. */
export class ListPlace {
  private group?: Group;
  private page = 1;

  /** Those of the chosen group. If it has none left, all. */
  narrowed<Entry extends Row>(all: readonly Entry[]): readonly Entry[] {
    if (!all.some(({ group }) => group === this.group)) this.group = undefined;
    return this.group === undefined ? all : all.filter(({ group }) => group === this.group);
  }

  /** The page that the player is on, and the items by which a long list is narrowed and leafed through. */
  pageOf<Entry extends Row>(all: readonly Entry[]): { steppers: Item[]; shown: readonly Entry[] } {
    if (all.length <= PAGE && this.group === undefined) return { steppers: [], shown: all };
    const narrowed = this.narrowed(all);
    const pages = Math.ceil(narrowed.length / PAGE);
    this.page = clamp(this.page, 1, Math.max(1, pages));
    const groups = [undefined, ...new Set(all.flatMap(({ group }) => group ?? []).sort())];
    const narrows = groups.length > 2 || this.group !== undefined;
    const narrow = (group?: Group) => {
      [this.group, this.page] = [group, 1];
    };
    // Pages go round, so the oldest is one step back from the newest.
    const adjust = (by: number) => {
      this.page = ((this.page - 1 + by + pages) % pages) + 1;
    };
    const steppers = present([
      narrows && choice(LIST.show, groups, this.group, (group) => (group ? GROUP_NAMES[group] : LIST.all), narrow),
      { label: LIST.page, value: LIST.pageOf(this.page, pages), adjust, choose: () => adjust(1) },
    ]);
    return { steppers, shown: narrowed.slice((this.page - 1) * PAGE, this.page * PAGE) };
  }

  items(all: readonly Row[]): Item[] {
    const { steppers, shown } = this.pageOf(all);
    return [...steppers, ...shown];
  }
}

/** Opens a list in which any number of things are marked, and then deleted at once. */
export function openClearing(
  context: MenuContext,
  title: string,
  list: () => readonly Kept[],
  remove: (ids: readonly string[]) => void,
): void {
  const place = new ListPlace();
  const marked = new Set<string>();
  const rowOf = ({ id, label, detail, group }: Kept) => ({
    id,
    label,
    detail,
    group,
    value: marked.has(id) ? LIST.marked : LIST.unmarked,
    choose: () => marked.delete(id) || marked.add(id),
  });
  context.push(() => {
    const all = list().map(rowOf);
    const shown = place.narrowed(all);
    // Only what the list is showing goes, whatever was marked before it was narrowed.
    const doomed = shown.filter(({ id }) => marked.has(id));
    const markAll = () => {
      for (const { id } of shown) marked.add(id);
    };
    const ask = () =>
      askToDelete(context, doomed.length === 1 ? doomed[0].label : LIST.things(doomed.length), () => {
        remove(doomed.map(({ id }) => id));
        context.back();
      });
    const items = [
      doomed.length < shown.length
        ? { label: LIST.markAll(shown.length), choose: markAll }
        : { label: LIST.markNone, choose: () => marked.clear() },
      { label: LIST.deleteMarked(doomed.length), disabled: doomed.length === 0, choose: ask },
      ...place.items(all),
    ];
    return page(context, { title, items });
  });
}

/** `remove` is called once the question is closed. */
export function askToDelete(context: MenuContext, what: string, remove: () => void): void {
  const confirm = () => {
    context.back();
    remove();
  };
  context.push(() => question(context, GAMES.deleting(what), confirm));
}
