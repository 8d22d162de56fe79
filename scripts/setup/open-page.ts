// The built page in Chromium, for the scripts that measure it and picture it.
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "./chromium.js";
import { stop } from "./programs.js";

export type Point = readonly [x: number, y: number];

export function launch(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) stop("This needs Chromium or Chrome. Install one, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: CHROMIUM_ARGS });
}

export function addressOf(fragment: string): string {
  return `${pathToFileURL("dist/index.html")}#${fragment}`;
}

/** The middle of each square in view, row by row. */
export function middlesOf(page: Page): Promise<Point[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((cell): Point => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }),
  );
}

/** Presses a button in real time. A press that comes with a new screen is taken for one left over from the last. */
export async function choose(page: Page, name: string): Promise<void> {
  const button = page.getByRole("button", { name }).first();
  await button.waitFor();
  await sleep(400);
  await button.click();
}
