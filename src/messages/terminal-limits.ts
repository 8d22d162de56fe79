import type { Size } from "../pipes/grid.ts";
import type { TilingName } from "../pipes/tilings.ts";
import { sizeName } from "./figures.ts";
import { TILING_WORDS } from "./tilings.ts";

export function tooSmall(least: Size, window: Size): string {
  return `Too small: Spillway needs ${sizeName(least)}, and this window is ${sizeName(window)}.`;
}

/** In paragraphs. */
export function onlyInPage(tiling: TilingName, keyFor: (action: "pause" | "back") => string): string[] {
  return [
    `This Net is on ${TILING_WORDS[tiling]} (${tiling}). A terminal can draw only squares and hexagons, so play it in the page:`,
    "",
    `Press ${keyFor("pause")} and choose Share, to copy this board's code.`,
    `Run "spillway web", and paste the code anywhere on the page.`,
    "",
    `${keyFor("back")} goes to the main menu.`,
  ];
}
