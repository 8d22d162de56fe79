import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import type { Point } from "../../scripts/open-page.ts";
import { writeCode } from "../../src/formats/link.ts";
import { readBoards } from "../../src/index.ts";
import { Random } from "../../src/pipes/random.ts";
import { median, report } from "../report.ts";
import { nearlySolved } from "./puzzles.ts";
import { announced, newTab, openBoard, SLOWED, type Tab } from "./tab.ts";
import { framesOf, percentile, traced } from "./trace.ts";

/** The line takes 16 seconds to fill. The player lays and replaces pieces in the squares that it leaves. */
const FULL_RUSH = `mode: rush
target: 34
fuse: 2
pace: 0.25
>────────┐
.┌┐.┌┐.┌┐│
.└┼┐└┼┐└┼┘
┌─┘└─┘└─┘.
└────────┐
┌────────┘
└───────..`;

const FREE_SQUARES = [10, 13, 16, 20, 39];
const MOVES = 36;

/** Milliseconds: a quick player's two moves a second, with the mouse gliding between them. */
const MOVE_TIME = 500;
const GLIDE_STEPS = 6;

interface Move {
  readonly at: Point;
  readonly button?: "left" | "right" | "middle";
}

/** Milliseconds of script in each frame while the moves are made. */
async function scriptDuring(tab: Tab, moves: readonly Move[]): Promise<number[]> {
  const { mouse } = tab.page;
  const events = await traced(tab, async () => {
    // A busy machine falls behind, and the cheap frames after a game has ended must not count.
    const end = performance.now() + moves.length * MOVE_TIME;
    for (const { at, button } of moves) {
      if (performance.now() > end) break;
      const move = mouse.move(...at, { steps: GLIDE_STEPS }).then(() => mouse.click(...at, { button }));
      await Promise.all([move, sleep(MOVE_TIME)]);
    }
  });
  return framesOf(events).map(({ script }) => script);
}

async function playRush(tab: Tab): Promise<number[]> {
  const middles = await openBoard(tab, writeCode({ board: readBoards(FULL_RUSH)[0], deal: 1 }));
  const random = new Random(1);
  const free = FREE_SQUARES.map((square) => ({ at: middles[square] }));
  const scripts = await scriptDuring(
    tab,
    Array.from({ length: MOVES }, () => random.pick(free)),
  );
  await announced(tab, /Leak/);
  const wet = await tab.page.getByRole("gridcell", { name: /wet/, includeHidden: true }).count();
  if (wet < 60) throw new Error(`The water filled only ${wet} squares.`);
  return scripts;
}

/** Late in a game, when one turn may wet or dry hundreds of tiles. The player turns a tile away and back, and locks it. */
async function playNet(tab: Tab): Promise<number[]> {
  const middles = await openBoard(tab, nearlySolved(25));
  if (middles.length !== 25 * 25) throw new Error(`Only ${middles.length} squares of the Net are in view.`);
  const tiles = new Random(1).shuffle(middles.slice(1)).slice(0, MOVES / 3);
  return scriptDuring(
    tab,
    tiles.flatMap((at) => (["left", "right", "middle"] as const).map((button) => ({ at, button }))),
  );
}

/** Slowing is uneven on a busy machine, so the same play at full speed is given too. */
async function reportPlay(browser: Browser, name: string, play: (tab: Tab) => Promise<number[]>): Promise<void> {
  for (const [pace, rate, bound] of [["Full speed", 1, {}] as const, ["Slowed", SLOWED, { atMost: 4 }] as const]) {
    const tab = await newTab(browser, rate);
    const scripts = await play(tab);
    await tab.page.close();
    report(`${pace}: ${name}, script in the median of ${scripts.length} frames`, median(scripts), "ms");
    report(`${pace}: ${name}, 99th percentile`, percentile(scripts, 99), "ms", bound);
    report(`${pace}: ${name}, worst frame`, Math.max(...scripts), "ms");
  }
}

export const rush = (browser: Browser) => reportPlay(browser, "full Rush board", playRush);
export const net = (browser: Browser) => reportPlay(browser, "25x25 Net", playNet);
