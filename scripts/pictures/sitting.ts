import type { Browser, BrowserContextOptions } from "@playwright/test";
import { addressOf, middlesOf } from "../setup/open-page.ts";
import { savesFor } from "./gallery/saves.ts";

/** Opens a game whose clock moves only when it is told to, so that pictures come out the same on any machine. */
export async function sitting(browser: Browser, fragment: string, options: BrowserContextOptions) {
  const page = await browser.newPage(options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript((entries) => {
    for (const [key, text] of entries) localStorage[`spillway:${key}`] = text;
  }, savesFor());
  await page.goto(addressOf(fragment));
  await page.clock.runFor(500);
  const middles = await middlesOf(page);
  if (middles.length === 0) throw new Error(`The page shows no board for ${fragment}.`);
  return { page, middles };
}
