import type { App } from "../app/app.ts";
import { sizeName } from "../messages/figures.ts";
import type { Size } from "../pipes/grid.ts";
import type { View } from "./board/view.ts";
import { drawGame, type Shown } from "./game-screen.ts";
import { drawPage, type Page } from "./menus/page.ts";
import { bold, style } from "./palette.ts";
import { drawResult } from "./result-screen.ts";
import { drawScenery } from "./scenery.ts";
import type { Screen } from "./screen.ts";
import { wrapped } from "./text.ts";

const LEAST: Size = { width: 44, height: 20 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < LEAST.width || height < LEAST.height;
}

/** Draws the whole window, and says where the board is if it is being played on. */
export function drawPicture(screen: Screen, app: App, shown?: Shown, page?: Page): View | undefined {
  const { status, notice } = app;
  if (isTooSmall(screen)) drawTooSmall(screen);
  else if (page && shown && status) drawResult(screen, shown, status, page, notice);
  else if (page) drawMenu(screen, page, notice);
  else if (shown && status) return drawGame(screen, shown, status, notice);
  return undefined;
}

function drawTooSmall(screen: Screen): void {
  const text = `Too small: Spillway needs ${sizeName(LEAST)}, and this window is ${sizeName(screen)}.`;
  const lines = wrapped(text, Math.max(2, screen.width));
  const top = Math.max(0, (screen.height - lines.length) >> 1);
  for (const [row, line] of lines.entries()) screen.centre(screen, top + row, [[line, style("text")]]);
}

function drawMenu(screen: Screen, page: Page, notice: string | undefined): void {
  const { width } = screen;
  const news = wrapped(notice ?? "", width - 2).slice(0, 4);
  const height = screen.height - news.length;
  drawPage(screen, { x: 0, y: 0, width, height }, page);
  for (const [row, line] of news.entries()) screen.centre(screen, height + row, [[line, bold("accent")]]);
  drawScenery(screen);
}
