import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { addressOf, middlesOf } from "../../scripts/setup/open-page.ts";
import { writeSave } from "../../src/profile/save.ts";

export const SLOWED = 4;
export const SCREEN = { width: 1280, height: 800 };

/** Milliseconds for which the browser goes on setting up a new window, on the cores that the page would use. */
const SETTLING = 1500;
const PATIENCE = 60_000;

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

/** A first visit opens the tutorial, and its first fuse waits. Neither is what is measured. */
const PRACTISED = writeSave({ settings: { welcomed: { value: true, at: 0 }, taught: { value: true, at: 0 } } });

/** An empty tab of a player who has no games yet, with the CPU slowed `rate` times. */
export async function newTab(browser: Browser, rate = 1, settling = SETTLING): Promise<Tab> {
  const page = await browser.newPage({ viewport: SCREEN });
  await page.addInitScript(
    (save) => localStorage.length || localStorage.setItem("spillway:results-bench", save),
    PRACTISED,
  );
  await sleep(settling);
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => {
    throw error;
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return { page, devtools };
}

/** Waits until the page has announced something. */
export async function announced({ page }: Tab, words: RegExp): Promise<void> {
  await page.getByRole("status").filter({ hasText: words }).waitFor({ state: "attached" });
}

/** Playwright's own ways to wait add listeners for every pointer event, which would count as the page's script. */
export async function shown({ page }: Tab, selector: string): Promise<void> {
  const isThere = () => page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  for (const end = performance.now() + PATIENCE; !(await isThere()); await sleep(50)) {
    if (performance.now() > end) throw new Error(`Nothing like ${selector} appeared.`);
  }
}

/** Opens a game, and gives the middle of each square once the board has had a moment to be drawn. */
export async function openBoard(tab: Tab, fragment: string) {
  await tab.page.goto(addressOf(fragment));
  await shown(tab, "[role=gridcell]");
  await sleep(1500);
  return middlesOf(tab.page);
}
