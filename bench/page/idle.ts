import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { addressOf } from "../../scripts/setup/open-page.ts";
import { report } from "../report.ts";
import { newTab } from "./tab.ts";
import { traced } from "./trace.ts";

/** Milliseconds for motion to end, of which a result's is the longest, and then to watch. */
const SETTLING = 5000;
const WATCHING = 3000;

const RUSH = "mode=rush&seed=bench";

/** Only the page is told. Chromium would still give it frames, so it has to stop asking by itself. */
const hide = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange"));
  });

async function lose(page: Page): Promise<void> {
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Game over" }).waitFor();
}

const STILL: Record<string, readonly [fragment: string, then: (page: Page) => Promise<unknown>]> = {
  "Rush, paused": [RUSH, (page) => page.keyboard.press("p")],
  "Rush, hidden": [RUSH, hide],
  "Rush, at its result": [RUSH, lose],
  "the title screen, hidden": ["", hide],
  "the settings": ["", (page) => page.getByRole("button", { name: "Settings" }).click()],
  "a Net left after a move": ["mode=net&seed=bench", (page) => page.getByRole("gridcell").first().click()],
};

export async function idle(browser: Browser): Promise<void> {
  const measure = async (name: string, fragment: string, bound: object, then?: (page: Page) => Promise<unknown>) => {
    const tab = await newTab(browser);
    await tab.page.goto(addressOf(fragment));
    await then?.(tab.page);
    await sleep(SETTLING);
    const events = await traced(tab, () => sleep(WATCHING));
    const asked = events.filter((event) => event.name === "RequestAnimationFrame").length;
    report(`Frames asked for in ${WATCHING / 1000} s: ${name}`, asked, "", bound);
    await tab.page.close();
  };
  await measure("Rush, running, for comparison", RUSH, { atLeast: 1 });
  for (const [name, [fragment, then]] of Object.entries(STILL)) await measure(name, fragment, { atMost: 0 }, then);
}
