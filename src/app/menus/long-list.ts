// Lists of what a player keeps, which may run to thousands.

import { GAMES, LIST } from "../../messages/games.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { MenuContext } from "./context.ts";
import { backItem, choice } from "./items.ts";
import type { Item } from "./menu.ts";

const PAGE = 15;

/** Something kept, as a list shows it. `group` is what the list can be narrowed to. */
export interface Kept {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  readonly group: string;
}

/** Where the player is in a list. */
export class ListPlace {
  private group?: string;
  private page = 1;

  /** Those of the chosen group. If it has none left, all. */
  narrowed<Entry extends Kept>(all: readonly Entry[]): readonly Entry[] {
    if (!all.some(({ group }) => group === this.group)) this.group = undefined;
    return this.group === undefined ? all : all.filter(({ group }) => group === this.group);
  }

  /** A page of items, under the controls that a long list needs. */
  items<Entry extends Kept>(all: readonly Entry[], itemOf: (entry: Entry) => Item): Item[] {
    if (all.length <= PAGE && this.group === undefined) return all.map(itemOf);
    const shown = this.narrowed(all);
    const pages = Math.ceil(shown.length / PAGE);
    this.page = clamp(this.page, 1, Math.max(1, pages));
    const groups = [undefined, ...new Set(all.map(({ group }) => group).sort())];
    const narrow = (group?: string) => {
      [this.group, this.page] = [group, 1];
    };
    // Pages go round, so the oldest is one step back from the newest.
    const adjust = (by: number) => {
      this.page = ((this.page - 1 + by + pages) % pages) + 1;
    };
    return [
      ...(groups.length > 2 || this.group
        ? [choice(LIST.show, groups, this.group, (group) => group ?? LIST.all, narrow)]
        : []),
      { label: LIST.page, value: LIST.pageOf(this.page, pages), adjust, choose: () => adjust(1) },
      ...shown.slice((this.page - 1) * PAGE, this.page * PAGE).map(itemOf),
    ];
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
  const itemOf = ({ id, label, detail }: Kept): Item => ({
    label,
    detail,
    value: marked.has(id) ? LIST.marked : LIST.unmarked,
    choose: () => marked.delete(id) || marked.add(id),
  });
  context.push(() => {
    const all = list();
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
      ...place.items(all, itemOf),
    ];
    return { kind: "page", title, items: [...items, backItem(context)] };
  });
}

/** `remove` is called once the question is closed. */
export function askToDelete(context: MenuContext, what: string, remove: () => void): void {
  const confirm = () => {
    context.back();
    remove();
  };
  context.push(() => ({
    kind: "page",
    title: GAMES.askDelete(what),
    text: [GAMES.deleting],
    items: [
      { label: GAMES.keep, action: "no", choose: () => context.back() },
      { label: GAMES.delete, action: "yes", choose: confirm },
    ],
  }));
}
