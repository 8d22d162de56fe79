import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "@playwright/test";
import { addressOf } from "../../scripts/setup/open-page.ts";
import { median, report } from "../report.ts";
import { newTab, SLOWED } from "./tab.ts";
import { tasksOf, traced } from "./trace.ts";

const OPENINGS = 7;

const SCREENS = {
  "the title screen": "",
  "a Rush link": "mode=rush&seed=bench",
  "a Net link": "mode=net&seed=bench",
  "a hexagonal Net link": "mode=net&seed=bench&grid=hexagonal",
};

/** Chromium slows a page by interrupting it, which a busy machine does unevenly. This shows what it achieved. */
export async function slowing(browser: Browser): Promise<void> {
  const costs: number[] = [];
  for (const rate of [1, SLOWED]) {
    const tab = await newTab(browser, rate);
    await tab.page.goto(addressOf("mode=net&seed=bench"));
    const spin = () =>
      tab.page.evaluate(() => {
        let bits = 1;
        for (let step = 0; step < 1e8; step++) bits = Math.imul(bits, 31) ^ step;
        return bits;
      });
    await spin();
    costs.push(Math.max(...tasksOf(await traced(tab, spin))));
    await tab.page.close();
  }
  report(`A fixed loop's CPU time, slowed ${SLOWED} times against not`, costs[1] / costs[0], "times", { atLeast: 3.5 });
}

/** In the page: notes the end of the first frame that has a button or a square to press. */
export function watchOpening(): void {
  const playable = new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector("button, [role=gridcell]")) return void requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        console.timeStamp("playable");
        resolve(performance.now());
      };
      port2.postMessage("drawn");
    };
    requestAnimationFrame(look);
  });
  Object.assign(window, { playable });
}

async function openingOf(browser: Browser, address: string): Promise<number> {
  const { page } = await newTab(browser);
  await page.addInitScript(watchOpening);
  await page.goto(address);
  const time = await page.evaluate<number>("playable");
  await page.close();
  return time;
}

/** From the start of navigation, from disk with nothing cached. The pages take turns, so that noise falls on all. */
export async function opening(browser: Browser): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "spillway-"));
  writeFileSync(join(folder, "button.html"), "<!doctype html><button>Play</button>");
  const addresses = [pathToFileURL(join(folder, "button.html")).href, ...Object.values(SCREENS).map(addressOf)];
  const times = addresses.map((): number[] => []);
  for (let round = 0; round < OPENINGS; round++) {
    for (const [index, address] of addresses.entries()) times[index].push(await openingOf(browser, address));
  }
  rmSync(folder, { recursive: true });
  const [bare, ...ours] = times.map(median);
  report("Opening a page of one button", bare, "ms");
  for (const [index, name] of Object.keys(SCREENS).entries()) {
    report(`Opening ${name} (${Math.round(ours[index])} ms)`, ours[index] / bare, "times that", { atMost: 6 });
  }
}
