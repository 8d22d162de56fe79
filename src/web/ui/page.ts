import type { App } from "../../app/app.ts";
import { type Hud, hud } from "./hud.ts";
import { h, type Markup } from "./markup.ts";
import { menuCard } from "./menu-card.ts";

export function page(app: App, playing?: Hud): Markup[] {
  const menu = app.menu;
  return [
    playing && hud(app, playing),
    menu?.kind === "home" && h("div", { class: "backdrop" }, h("div", { class: "room" }, h("div", { class: "frame" }))),
    menu && menuCard(app, menu),
    app.notice && h("p", { class: "notice" }, app.notice),
  ];
}
