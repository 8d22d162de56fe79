import { h, render } from "preact";
import type { App } from "../app/app.ts";
import { wantsContrast } from "../app/services/services.ts";
import { type Palette, readPalette } from "./board/pen.ts";
import "./style/worlds.css";
import "./style/forced.css";
import { inPart, isLoaded } from "../app/services/parts.ts";

const scenery = inPart("modes", () => import("./scenery/scenery.tsx"));

export const PREFERS = {
  light: matchMedia("(prefers-color-scheme: light)"),
  contrast: matchMedia("(prefers-contrast: more)"),
  forced: matchMedia("(forced-colors: active)"),
  still: matchMedia("(prefers-reduced-motion: reduce)"),
};

/** Dresses the page as the settings, the system and the chapter ask. */
export class Theme {
  private worn?: { readonly classes: string; readonly world: number; readonly palette: Palette };
  /** The world whose scenery is up. */
  private pictured?: number;
  private readonly landscape = document.createElement("div");

  constructor(private readonly app: App) {
    document.body.prepend(this.landscape);
  }

  /** Makes the next palette a new one, so that all that was drawn with the last is drawn again. */
  renew(): void {
    if (this.worn) this.worn = { ...this.worn, palette: { ...this.worn.palette } };
  }

  /** The very same palette for as long as nothing changes. */
  get palette(): Palette {
    const { settings, still, world } = this.app;
    // Forced colours reach the document but not the canvas, so the board takes the palette that is nearest to them.
    const forced = PREFERS.forced.matches;
    const light = forced || settings.theme === "system" ? PREFERS.light.matches : settings.theme === "light";
    const contrast = forced || wantsContrast(this.app);
    const classes = `${light ? "light" : "dark"}${contrast ? " contrast" : ""}${still ? " still" : ""}`;
    if (this.worn?.classes !== classes || this.worn.world !== world) {
      const root = document.documentElement;
      root.className = classes;
      root.dataset.world = String(world);
      this.worn = { classes, world, palette: readPalette() };
      document
        .querySelector("[name=theme-color]")
        ?.setAttribute("content", getComputedStyle(root).getPropertyValue("--sky"));
    }
    if (this.pictured !== world && isLoaded("modes")) {
      this.pictured = world;
      render([h(scenery().Scenery, { world }), h("div", { class: "haze" })], this.landscape);
    }
    return this.worn.palette;
  }
}
