import { useLayoutEffect, useRef } from "preact/hooks";
import type { Item } from "../../../app/menus/menu.ts";
import { isTyping } from "../../input/target.ts";
import { classes } from "../classes.ts";
import { useApp } from "../context.ts";

/**
 * The props that make any button stand for an item of the menu on top. The app's current item and the browser's focus
 * follow one another.
 */
export function useItem({ detail, disabled }: Item, index: number) {
  const app = useApp();
  const ref = useRef<HTMLButtonElement>(null);
  const current = app.focus === index;
  useLayoutEffect(() => {
    // The first item stays lit while the menu's box is typed in.
    if (index === 0 && isTyping()) return;
    // A page for reading opens at its top, though its one button is at its foot.
    if (current) ref.current?.focus({ preventScroll: app.menu?.items.length === 1 });
  }, [current, app.menu?.items.length]);
  return {
    ref,
    type: "button" as const,
    class: classes(current && "current", detail && "detailed"),
    "aria-disabled": disabled,
    onFocus: () => app.focusOn(index),
    onClick: () => app.choose(index),
  };
}
