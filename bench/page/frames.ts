import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import type { Point } from "../../scripts/setup/open-page.ts";
import { writeCode } from "../../src/formats/links/link.ts";
import { readBoards } from "../../src/index.ts";
import { Random } from "../../src/pipes/random.ts";
import { median, report } from "../report.ts";
import { nearlySolved } from "./puzzles.ts";
import { announced, newTab, openBoard, type Tab } from "./tab.ts";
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

export interface Move {
  readonly at: Point;
  readonly button?: "left" | "right" | "middle";
}

/** Milliseconds of script in each frame while the moves are made. */
export async function scriptDuring(tab: Tab, moves: readonly Move[]): Promise<number[]> {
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
  await announced(tab, /Leak|fountain/);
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

/** About the least that a game can do: ten sprites a frame, and a word for each click. */
const LEAST = `<canvas width=1280 height=700></canvas><p></p><script>
  const [canvas, word] = document.body.children, ink = canvas.getContext("2d"), sheet = new OffscreenCanvas(90, 90);
  sheet.getContext("2d").fillRect(0, 0, 90, 90);
  const sprite = sheet.transferToImageBitmap();
  let left = 0;
  onpointermove = ({ clientX }) => left = clientX;
  onpointerdown = () => word.textContent = left;
  (function frame() {
    for (let at = 0; at < 10; at++) ink.drawImage(sprite, left + at * 90, 200);
    requestAnimationFrame(frame);
  })();
</script>`;

async function playLeast(tab: Tab): Promise<number[]> {
  await tab.page.setContent(LEAST);
  return scriptDuring(
    tab,
    Array.from({ length: MOVES }, (_, move) => ({ at: [100 + (move % 4) * 90, 300] })),
  );
}

/** At full speed, since slowing the processor is too uneven to be held to a budget. */
export async function reportPlay(
  browser: Browser,
  name: string,
  play: (tab: Tab) => Promise<number[]>,
  budget: object = { atMost: 4 },
): Promise<void> {
  const tab = await newTab(browser);
  const scripts = await play(tab);
  await tab.page.close();
  report(`${name}, script in the median of ${scripts.length} frames`, median(scripts), "ms");
  report(`${name}, 99th percentile`, percentile(scripts, 99), "ms", budget);
  report(`${name}, worst frame`, Math.max(...scripts), "ms");
}

export const least = (browser: Browser) => reportPlay(browser, "a page of ten sprites", playLeast, {});
export const rush = (browser: Browser) => reportPlay(browser, "full Rush board", playRush);
export const net = (browser: Browser) => reportPlay(browser, "25x25 Net", playNet);
