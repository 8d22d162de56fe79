import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { addressOf, middlesOf } from "../../scripts/setup/open-page.ts";
import { writeCode } from "../../src/formats/links/link.ts";
import { turn } from "../../src/pipes/side.ts";
import { report } from "../report.ts";
import { netPuzzle } from "./puzzles.ts";
import { announced, newTab, type Tab } from "./tab.ts";

/** Enough to fill the lists of recent games and best results, and to have most of the code compiled. */
const WARM_UP = 30;
const GAMES = 100;

/** Milliseconds for the bot behind the title to finish what it was thinking. */
const SETTLING = 2000;

async function begin({ page }: Tab, fragment: string) {
  await page.goto(addressOf(fragment));
  // A handle to a cell, which `waitForSelector` gives, would itself keep each game in memory.
  await page.getByRole("gridcell").first().waitFor();
  return middlesOf(page);
}

async function loseRush(tab: Tab, seed: string): Promise<void> {
  const { mouse, keyboard } = tab.page;
  for (const at of (await begin(tab, `mode=rush&seed=${seed}`)).slice(0, 3)) await mouse.click(...at);
  for (const key of ["Enter", "Enter"]) await keyboard.press(key);
  await announced(tab, /Leak|fountain/);
}

async function winNet(tab: Tab, seed: string): Promise<void> {
  const { board, solved } = netPuzzle(seed, 3);
  for (const [square, at] of (await begin(tab, writeCode({ board, deal: 0 }))).entries()) {
    for (let mask = board.tiles[square]; mask !== solved.tiles[square]; mask = turn(mask, 1)) {
      await tab.page.mouse.click(...at);
    }
  }
  await announced(tab, /Solved/);
}

/** Plays games to their ends in one tab, going back to the title screen after each. */
export async function heap(browser: Browser): Promise<void> {
  const tab = await newTab(browser);
  const { page, devtools } = tab;
  let played = 0;
  const heldAfter = async (games: number) => {
    for (const last = played + games; played < last; played++) {
      await (played % 2 ? winNet : loseRush)(tab, `game${played}`);
      await page.keyboard.press("Escape");
      // On from the title screen, whose own game would be counted at whatever stage it had reached.
      await page.getByRole("button", { name: "Settings" }).dispatchEvent("click");
    }
    await sleep(SETTLING);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    return { kilobytes: (usedSize + backingStorageSize) / 1000, ...(await devtools.send("Memory.getDOMCounters")) };
  };
  const before = await heldAfter(WARM_UP);
  const halfway = await heldAfter(GAMES / 2);
  const after = await heldAfter(GAMES / 2);
  report(`Heap after ${WARM_UP} games`, before.kilobytes, "kB");
  report(`Heap after ${GAMES / 2} more, against that`, halfway.kilobytes / before.kilobytes, "times");
  report(`Heap after ${GAMES} more, against that`, after.kilobytes / before.kilobytes, "times", { atMost: 1.1 });
  report(`Nodes gained over ${GAMES} games`, after.nodes - before.nodes, "", { atMost: 0 });
  report(`Listeners gained over ${GAMES} games`, after.jsEventListeners - before.jsEventListeners, "", { atMost: 0 });
}
