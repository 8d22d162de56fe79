import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { addressOf, middlesOf } from "../../scripts/open-page.ts";

export const SLOWED = 4;
export const SCREEN = { width: 1280, height: 800 };

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

/** An empty tab of a new player's, with the CPU slowed `rate` times. */
export async function newTab(browser: Browser, rate = 1): Promise<Tab> {
  const page = await browser.newPage({ viewport: SCREEN });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => {
    throw error;
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return { page, devtools };
}

/** Opens a game, and gives the middle of each square once the board has had a moment to be drawn. */
export async function openBoard({ page }: Tab, fragment: string) {
  await page.goto(addressOf(fragment));
  await page.waitForSelector("[role=gridcell]");
  await sleep(1500);
  return middlesOf(page);
}

/** Waits until the page has announced something. */
export async function announced({ page }: Tab, words: RegExp): Promise<void> {
  await page.getByRole("status").filter({ hasText: words }).waitFor({ state: "attached" });
}
