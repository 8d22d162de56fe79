import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import type { Point } from "../../scripts/setup/open-page.ts";
import { writeCode } from "../../src/formats/links/link.ts";
import { rushLevel } from "../../src/laying/rush.ts";
import { ticksOf } from "../../src/pipes/ticks.ts";
import { report } from "../report.ts";
import { newTab, openBoard, SLOWED } from "./tab.ts";

const MOVES = 10;

/** In the page: counts the frames from the next press until the canvas changes round a point. */
async function watchMove([x, y]: Point): Promise<void> {
  const ink = document.querySelector("canvas")?.getContext("2d");
  const picture = () => String(ink?.getImageData(x - 12, y - 12, 24, 24).data);
  const before = picture();
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  if (picture() !== before) throw new Error("The square changes by itself, so a move cannot be told.");

  const count = async () => {
    await new Promise((resolve) => addEventListener("pointerdown", resolve, { once: true }));
    let frames = 0;
    // The page hears the press first, so it has drawn each frame by the time that this looks.
    do await new Promise(requestAnimationFrame);
    while (++frames < 60 && picture() === before);
    return frames;
  };
  Object.assign(window, { framesToShow: count() });
}

export async function moves(browser: Browser): Promise<void> {
  const games = {
    Rush: writeCode({ board: { ...rushLevel("bench", 1), fuse: ticksOf(300) }, deal: 1 }),
    "25x25 Net": "mode=net&seed=bench&size=25x25",
  };
  for (const [name, fragment] of Object.entries(games)) {
    const tab = await newTab(browser, SLOWED);
    const { page } = tab;
    const counts: number[] = [];
    for (const at of (await openBoard(tab, fragment)).slice(0, MOVES)) {
      await page.mouse.move(...at);
      await sleep(400);
      await page.evaluate(watchMove, at);
      await page.mouse.click(...at);
      counts.push(await page.evaluate<number>("framesToShow"));
    }
    report(`Slowed: ${name}, frames until a move shows, worst of ${MOVES}`, Math.max(...counts), "", { atMost: 1 });
    await page.close();
  }
}
