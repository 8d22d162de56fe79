// What only a terminal says.

/** Keys that a terminal names beneath the board, besides the buttons that both faces have. */
export const FOOTER = { lay: "Lay", turn: "Turn", help: "Help" };

export const COPYING = {
  select: "If your terminal cannot copy it, select it here.",
  orType: "or type a path, then Enter",
  tooLong: "It is too long to show here. If your terminal cannot copy it, save it.",
};

export const STRAY_PASTE = "What you pasted is not a board, a replay or a code.";

import type { Size } from "../pipes/grid.ts";
import type { TilingName } from "../pipes/tilings.ts";
import { sizeName } from "./figures.ts";
import { TILING_WORDS } from "./titles.ts";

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
