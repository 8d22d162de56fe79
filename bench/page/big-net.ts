import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { addressOf } from "../../scripts/setup/open-page.ts";
import { TILING_WORDS } from "../../src/messages/titles.ts";
import type { TilingName } from "../../src/pipes/tilings.ts";
import { report } from "../report.ts";
import { nearlySolved } from "./puzzles.ts";
import { newTab, openBoard, SCREEN, type Tab } from "./tab.ts";
import { framesOf, percentile, tasksOf, traced } from "./trace.ts";

/** Milliseconds. */
const FRAME = 1000 / 60;
const GESTURE_TIME = 4000;

const [X, Y] = [SCREEN.width / 2, SCREEN.height / 2];
const CTRL = 2;

/** From the title screen until the board is drawn. Browsers call a task long at 50 ms. */
export async function making(browser: Browser): Promise<void> {
  for (const kind of ["difficulty=easy", "difficulty=hard&wrap=yes"]) {
    const tab = await newTab(browser);
    await tab.page.goto(addressOf(""));
    await tab.page.getByRole("button", { name: "Settings" }).click();
    const tasks = tasksOf(await traced(tab, () => openBoard(tab, `mode=net&seed=bench&size=100x100&${kind}`)));
    report(`Making a 100x100 Net, ${kind}: longest task`, Math.max(...tasks), "ms", { atMost: 50 });
    await tab.page.close();
  }
}

/** Sends input as a hand would, twice a frame, without waiting for the page to keep up. */
async function reportGesture(tab: Tab, name: string, send: (seconds: number) => Promise<unknown> | undefined) {
  await sleep(1000);
  const events = await traced(tab, async () => {
    const sent = [];
    for (const start = performance.now(); performance.now() < start + GESTURE_TIME; await sleep(FRAME / 2)) {
      sent.push(send((performance.now() - start) / 1000));
    }
    await Promise.all(sent);
  });
  const frames = framesOf(events);
  const rate = (1000 * (frames.length - 1)) / (frames[frames.length - 1].at - frames[0].at);
  const works = frames.map(({ work }) => work);
  report(`${name}: by the clock`, Math.round(rate), "frames/s", { atLeast: 58 });
  report(`${name}: 99th percentile of work`, percentile(works, 99), "ms", { atMost: 16.7 });
}

export async function roaming(browser: Browser): Promise<void> {
  for (const tiling of ["square", "hexagonal"] as const) await roam(await newTab(browser), tiling);
}

async function roam(tab: Tab, tiling: TilingName): Promise<void> {
  const board = `10,000 ${TILING_WORDS[tiling]}`;
  const { page, devtools } = tab;
  const wheel = (deltaX: number, deltaY: number, modifiers = 0) =>
    devtools.send("Input.dispatchMouseEvent", { type: "mouseWheel", x: X, y: Y, deltaX, deltaY, modifiers });
  const reportTurning = (name: string) => {
    let turns = 0;
    // Often enough that a tile is always on its way round, and near the source, where a turn moves the most water.
    return reportGesture(tab, `${board}, ${name}`, (seconds) =>
      seconds * 10 > turns ? page.mouse.click(X - 225 + 40 * (turns++ >> 2), Y + 15) : undefined,
    );
  };
  await openBoard(tab, nearlySolved(100, tiling));
  // The page asks for no frame when no input has come, and that must not count as a frame dropped.
  await page.evaluate("(function ask() { requestAnimationFrame(ask); })()");
  await reportGesture(tab, `${board}, panning`, (seconds) =>
    wheel(9 * Math.cos(seconds * 3), 9 * Math.sin(seconds * 3)),
  );
  await reportTurning("turning close up");
  await reportGesture(tab, `${board}, zooming`, (seconds) => wheel(0, seconds % 2 < 1 ? 1.5 : -1.5, CTRL));
  for (let step = 0; step < 10; step++) await page.keyboard.press("-");
  await sleep(2000);
  await reportTurning("turning, all in view");
  await page.close();
}
