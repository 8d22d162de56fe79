import type { App } from "../app/app.ts";
import { sizeName } from "../messages/figures.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Size } from "../pipes/grid.ts";
import type { View } from "./board/view.ts";
import { drawBoard, drawGame, type Shown } from "./game-screen.ts";
import { drawPage, type Page } from "./menus/page.ts";
import { bold, style } from "./palette.ts";
import type { Screen } from "./screen.ts";
import { wrapped } from "./text.ts";

const LEAST: Size = { width: 44, height: 20 };

/** Columns for a result, and the least that are worth leaving for the board beside it. */
const RESULT_WIDTH = 36;
const LEAST_BOARD = 36;

export function isTooSmall({ width, height }: Size): boolean {
  return width < LEAST.width || height < LEAST.height;
}

/** Draws the whole window, and says where the board is if it is being played on. */
export function drawPicture(screen: Screen, app: App, shown?: Shown, page?: Page): View | undefined {
  const { status, notice } = app;
  if (isTooSmall(screen)) drawTooSmall(screen);
  else if (page) drawMenu(screen, page, shown, notice);
  else if (shown && status) return drawGame(screen, shown, status, notice);
  return undefined;
}

function drawTooSmall(screen: Screen): void {
  const text = `Too small: Spillway needs ${sizeName(LEAST)}, and this window is ${sizeName(screen)}.`;
  const lines = wrapped(text, Math.max(2, screen.width));
  const top = Math.max(0, (screen.height - lines.length) >> 1);
  for (const [row, line] of lines.entries()) screen.centre(screen, top + row, [[line, style("text")]]);
}

function drawMenu(screen: Screen, page: Page, shown: Shown | undefined, notice: string | undefined): void {
  const { width } = screen;
  const news = wrapped(notice ?? "", width - 2).slice(0, 4);
  const height = screen.height - news.length;
  const card = clamp(width >> 2, RESULT_WIDTH, 48);
  const beside = shown && width - card >= LEAST_BOARD ? width - card : 0;
  if (shown && beside) drawBoard(screen, { x: 0, y: 0, width: beside, height }, shown, false);
  drawPage(screen, { x: beside, y: 0, width: width - beside, height }, page);
  for (const [row, line] of news.entries()) screen.centre(screen, height + row, [[line, bold("accent")]]);
}
