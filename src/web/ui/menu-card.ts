import type { App } from "../../app/app.ts";
import { type Item, MAP_COLUMNS, type Menu } from "../../app/menus/menu.ts";
import { icon, keyCap, starRow, wordmark } from "./icons.ts";
import { h, type Markup } from "./markup.ts";

/** The menu on top. The game knows which item is current, and takes its lead from the browser's focus. */
export function menuCard(app: App, menu: Menu): Markup {
  const { kind, title, text = [], stars, chapters = [], items } = menu;
  const { focus } = app;
  const levels = chapters.length * MAP_COLUMNS;
  const choices = items.map((item, index) => choice(app, item, index, index < levels));
  return h(
    "section",
    { key: title, class: `menu ${kind}`, "aria-labelledby": "title" },
    h("h1", { id: "title" }, kind === "home" ? wordmark(title) : title),
    stars !== undefined && starRow(stars),
    text.map((line) => h("p", {}, line)),
    figures(menu),
    clipboard(app, menu),
    chapters.map((name, row) =>
      h("div", { class: "chapter" }, h("h2", {}, name), choices.slice(row * MAP_COLUMNS, (row + 1) * MAP_COLUMNS)),
    ),
    levels > 0 && h("p", { class: "caption" }, focus < levels && `${items[focus].label}. ${items[focus].detail}`),
    h("div", { class: "choices" }, choices.slice(levels)),
  );
}

function figures({ rows = [], total }: Menu): Markup {
  const lines = [...rows, ...(total ? [total] : [])].map((row) =>
    h("div", { class: row === total ? "total" : "" }, h("dt", {}, row[0]), h("dd", {}, row[1])),
  );
  return lines.length > 0 && h("dl", {}, lines);
}

function clipboard(app: App, { copyable, takesPaste }: Menu): Markup[] {
  const field = () => document.querySelector("textarea");
  if (copyable) {
    return [
      h("textarea", { "aria-label": "Text to copy", readonly: "", value: copyable, onfocus: () => field()?.select() }),
    ];
  }
  if (!takesPaste) return [];
  return [
    h("textarea", { "aria-label": "Board, link or code", placeholder: "Paste or type here", spellcheck: false }),
    h("button", { class: "own", onclick: () => app.open(field()?.value ?? "") }, "Open"),
  ];
}

/** An item's button. A `level` is one of the small ones on the Campaign's map. */
function choice(app: App, item: Item, index: number, level: boolean): Markup {
  const { label, detail, value, stars = 0, action, disabled, adjust } = item;
  const follow = () => app.focusOn(index);
  const button = h(
    "button",
    {
      class: `${app.focus === index ? "current" : ""} ${detail ? "detailed" : ""}`,
      "aria-disabled": disabled,
      "aria-label": level ? `Level ${label}, ${detail}, ${stars} of 3 stars` : undefined,
      onfocus: follow,
      onpointermove: level ? follow : undefined,
      onclick: () => app.choose(index),
    },
    h("b", {}, label),
    " ",
    level ? (disabled ? icon("lockTool") : starRow(stars)) : detail && h("small", {}, detail),
    value ? h("span", { class: "value" }, value) : keyCap(action),
  );
  const stepper = (by: 1 | -1, name: string) =>
    h(
      "button",
      {
        class: "step",
        tabindex: -1,
        "aria-label": `${name} ${label.toLowerCase()}`,
        onclick: () => app.choose(index, by),
      },
      icon(by > 0 ? "right" : "left"),
    );
  return adjust ? h("div", { class: "setting" }, button, stepper(-1, "Previous"), stepper(1, "Next")) : button;
}
