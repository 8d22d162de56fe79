import { LOADING, MAKING } from "../../messages/starting.ts";
import type { MenuContext } from "./context.ts";
import { homeItem } from "./items.ts";
import type { Menu } from "./menu.ts";

/** `made` runs from 0 to 1. */
export function makingMenu(context: MenuContext, made: number): Menu {
  return {
    kind: "page",
    title: MAKING.title,
    text: [`${Math.floor(made * 100)}%`],
    items: [{ label: MAKING.cancel, action: "back", choose: () => context.goHome() }],
  };
}

export function loadingMenu(context: MenuContext, failed: boolean): Menu {
  return {
    kind: "page",
    title: failed ? LOADING.failed : LOADING.title,
    text: failed ? [LOADING.advice] : [],
    items: [{ label: MAKING.cancel, action: "back", choose: () => context.back() }],
  };
}

export function notMadeMenu(context: MenuContext, error: unknown): Menu {
  const cause = error instanceof Error ? error.message : String(error);
  return { kind: "page", title: MAKING.failed, text: [cause], items: [homeItem(context)] };
}
