import type { Browser } from "@playwright/test";
import { addressOf } from "../../scripts/setup/open-page.ts";
import { median, report } from "../report.ts";
import { newTab, SLOWED, type Tab } from "./tab.ts";
import { tasksOf, traced } from "./trace.ts";

const OPENINGS = 7;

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
function watchOpening(): void {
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

async function medianIn(fresh: () => Promise<Tab>, measure: (tab: Tab) => Promise<number>): Promise<number> {
  const figures: number[] = [];
  while (figures.length < OPENINGS) {
    const tab = await fresh();
    figures.push(await measure(tab));
    await tab.page.close();
  }
  return median(figures);
}

/** From the start of navigation, with nothing cached: the median of several openings. */
export async function opening(browser: Browser): Promise<void> {
  const screens = {
    "the title screen": "",
    "a Rush link": "mode=rush&seed=bench",
    "a Net link": "mode=net&seed=bench",
  };
  const openAt = async ({ page }: Tab, address: string) => {
    await page.addInitScript(watchOpening);
    await page.goto(address);
    return page.evaluate<number>("playable");
  };
  const slowed = () => newTab(browser, SLOWED);
  const bare = (tab: Tab) => openAt(tab, "data:text/html,<button>Play</button>");
  report("Slowed: opening a page of one button, by the clock", await medianIn(slowed, bare), "ms");
  for (const [name, fragment] of Object.entries(screens)) {
    const open = (tab: Tab) => openAt(tab, addressOf(fragment));
    report(`Slowed: opening ${name}, by the clock`, await medianIn(slowed, open), "ms", { atMost: 500 });
    report(
      "  and while the browser is still opening its window",
      await medianIn(() => newTab(browser, SLOWED, 0), open),
      "ms",
    );
  }
}
