// The page in a room of 32, with the processor slowed, against a real server whose bots fill the other seats.
import { setTimeout as sleep } from "node:timers/promises";
import { cleanUp, startServer } from "../e2e/server/processes.ts";
import { choose, launch } from "../scripts/setup/open-page.ts";
import { newTab, SLOWED } from "./page/tab.ts";
import { median, report } from "./report.ts";

/** Milliseconds. It starts after the countdown, and ends before the player's own water leaks. */
const [COUNTDOWN, WATCHED] = [4000, 11_000];

const [server, browser] = await Promise.all([startServer(), launch()]);
try {
  const { page, devtools } = await newTab(browser);
  await page.goto(`${server.url}/#room=hall`);
  for (const name of ["Game", ...Array(8).fill("Seats"), "Fill the seats", "Ready"]) await choose(page, name);
  await page.locator(".flank li").nth(30).waitFor();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await sleep(COUNTDOWN);
  const gaps: number[] = await page.evaluate(async (watched) => {
    const times = [await new Promise<number>(requestAnimationFrame)];
    while (times[times.length - 1] - times[0] < watched) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, frame) => time - times[frame]);
  }, WATCHED);
  report(`A room of 32, slowed ${SLOWED} times: the median frame`, Math.round(1000 / median(gaps)), "a second", {
    atLeast: 60,
  });
  report("  the mean", (1000 * gaps.length) / WATCHED, "a second");
} finally {
  await browser.close();
  cleanUp();
}
