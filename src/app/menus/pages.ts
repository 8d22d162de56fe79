// The shapes that menus share, and the pages that ask a player to wait.

import { LOADING, MAKING } from "../../messages/starting.ts";
import type { MenuContext } from "./context.ts";
import { backItem, cancelItem, homeItem, type Maybe, present } from "./items.ts";
import type { Item, Menu, TextEntry } from "./menu.ts";

/** A menu as it is written. */
export interface PagePlan extends Omit<Menu, "kind" | "text" | "items"> {
  readonly kind?: Menu["kind"];
  readonly text?: readonly Maybe<string>[];
  readonly items?: readonly Maybe<Item>[];
  /** The last item, if that is not Back. */
  readonly last?: Item;
}

/** A menu from its plan, without whatever is not there at present. */
export function page(context: MenuContext, { text, items = [], last = backItem(context), ...plan }: PagePlan): Menu {
  return { kind: "page", ...plan, text: text && present(text), items: [...present(items), last] };
}

/** What follows a game. It leads home, and not back into the game. */
export function resultCard(context: MenuContext, plan: PagePlan): Menu {
  return page(context, { kind: "result", last: homeItem(context), back: () => context.goHome(), ...plan });
}

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly no: string;
  readonly yes: string;
}

/** Asks before it does `go`. The focus starts on no. */
export function question(context: MenuContext, { title, text, no, yes }: Question, go: () => void): Menu {
  return page(context, {
    title,
    text: [text],
    items: [{ label: no, action: "no", choose: () => context.back() }],
    last: { label: yes, action: "yes", choose: go },
  });
}

/** Opens a page that asks for a line of text. `itemFor` gives the item that acts on what has been typed so far. */
export function askForText(
  context: MenuContext,
  plan: PagePlan,
  entry: Omit<TextEntry, "set">,
  itemFor: (typed: string) => Item,
): void {
  let { value } = entry;
  const set = (typed: string) => {
    value = typed;
  };
  context.push(() => page(context, { ...plan, entry: { ...entry, value, set }, items: [itemFor(value)] }));
}

/** Shown during long work. `made` runs from 0 to 1. */
export function progressMenu(context: MenuContext, title: string, made: number, cancel = () => context.back()): Menu {
  const last = { ...cancelItem(context), choose: cancel };
  return page(context, { title, text: [`${Math.floor(made * 100)}%`], last });
}

export function loadingMenu(context: MenuContext, failed: boolean): Menu {
  const title = failed ? LOADING.failed : LOADING.title;
  return page(context, { title, text: [failed && LOADING.advice], last: cancelItem(context) });
}

export function notMadeMenu(context: MenuContext, error: unknown): Menu {
  const cause = error instanceof Error ? error.message : String(error);
  return page(context, { title: MAKING.failed, text: [cause], last: homeItem(context) });
}
