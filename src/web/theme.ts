import type { App } from "../app/app.ts";
import { type Palette, readPalette } from "./board/pen.ts";

export const PREFERS = {
  light: matchMedia("(prefers-color-scheme: light)"),
  contrast: matchMedia("(prefers-contrast: more)"),
  still: matchMedia("(prefers-reduced-motion: reduce)"),
};

/** Dresses the page as the settings and the system ask. */
export class Theme {
  private worn?: { readonly classes: string; readonly palette: Palette };

  constructor(private readonly app: App) {}

  /** The very same palette for as long as nothing changes. */
  get palette(): Palette {
    const { settings, still } = this.app;
    const light = settings.theme === "system" ? PREFERS.light.matches : settings.theme === "light";
    const contrast = settings.contrast || PREFERS.contrast.matches;
    const classes = `${light ? "light" : "dark"}${contrast ? " contrast" : ""}${still ? " still" : ""}`;
    if (this.worn?.classes !== classes) {
      document.documentElement.className = classes;
      this.worn = { classes, palette: readPalette() };
      document.querySelector("[name=theme-color]")?.setAttribute("content", this.worn.palette.frame);
    }
    return this.worn.palette;
  }
}
