import type { ComponentChildren } from "preact";
import type { Menu } from "../../../app/menus/menu.ts";
import { classes } from "../classes.ts";

interface Props {
  readonly menu: Menu;
  /** In place of the title's words. */
  readonly heading?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What every kind of menu stands in: a section named by its heading. */
export function Card({ menu, heading = menu.title, children }: Props) {
  return (
    <section class={classes("menu", menu.kind, menu.wide && "wide")} aria-labelledby="title">
      <h1 id="title">{heading}</h1>
      {children}
    </section>
  );
}
