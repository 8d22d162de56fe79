import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import type { Shot } from "../../../e2e/terminal/photograph.ts";
import { Seat } from "../../../src/terminal/face.testing.ts";
import { addressOf } from "../../setup/open-page.ts";
import { type Saves, storeOf } from "./saves.ts";

/** A button's label, a link's fragment, a key, some milliseconds to let pass, or words to wait for. */
export type Step = string | { readonly open: string } | { readonly key: string } | number | { readonly until: RegExp };

type Theme = "dark" | "light";

export const THEMES: readonly Theme[] = ["dark", "light"];
const SIZES = [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** The day and hour of the test host, in which the saves were made. */
const NOON = new Date("2026-03-14T13:00:00Z");

/** Milliseconds. The game takes a longer gap between frames for a stall. */
const FRAME = 250;
const PATIENCE = 400;

interface Hands {
  choose(label: string): Promise<unknown>;
  open(fragment: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  wait(milliseconds: number): Promise<unknown>;
  read(): Promise<string>;
}

async function follow(hands: Hands, steps: readonly Step[]): Promise<void> {
  for (const step of steps) {
    if (typeof step === "string") await hands.choose(step);
    else if (typeof step === "number")
      for (let left = step; left > 0; left -= FRAME) await hands.wait(Math.min(left, FRAME));
    else if ("open" in step) await hands.open(step.open);
    else if ("key" in step) await hands.press(step.key);
    else {
      for (let frames = 0; !step.until.test(await hands.read()); frames++) {
        if (frames > PATIENCE) throw new Error(`${step.until} never showed.`);
        await hands.wait(FRAME);
      }
    }
    await hands.wait(20);
  }
}

function handsOn(page: Page): Hands {
  const labelled = (label: string) => page.locator(`button:has(> :text-is("${label}"))`).first();
  return {
    choose: async (label) => {
      await page.clock.fastForward(1000);
      await labelled(label).dispatchEvent("click", undefined, { timeout: 10_000 });
    },
    open: (fragment) => page.goto(addressOf(fragment)),
    press: (key) => page.keyboard.press(key),
    wait: (milliseconds) => page.clock.fastForward(milliseconds),
    read: async () => (await page.locator("body").textContent()) ?? "",
  };
}

/** Follows some steps in a fresh page, and lets `look` at where they lead. */
export async function visit<Seen>(
  browser: Browser,
  saves: Saves,
  steps: readonly Step[],
  options: BrowserContextOptions,
  look: (page: Page) => Promise<Seen>,
): Promise<Seen> {
  const page = await browser.newPage(options);
  try {
    page.on("pageerror", (error) => console.error(error));
    await page.clock.pauseAt(NOON);
    await page.addInitScript((entries) => {
      for (const [key, text] of entries) localStorage[`spillway:${key}`] ??= text;
    }, saves);
    await page.goto(addressOf(""));
    await page.locator("main > *").first().waitFor({ state: "attached" });
    await follow(handsOn(page), [FRAME, ...steps]);
    return await look(page);
  } finally {
    await page.close();
  }
}

/** The page hears of a new size on the browser's own frames, and lays its board out on those of its stopped clock. */
export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  await page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
  for (const _ of ["the window", "what was measured in it"]) {
    await page.evaluate(() => document.fonts.ready.then(() => document.body.animate([], 20).finished));
    await page.clock.runFor(40);
  }
}

/** For each theme, a picture at each size. */
export function inPage(
  browser: Browser,
  saves: Saves,
  steps: readonly Step[],
  sizes = SIZES,
  themes = THEMES,
): Promise<Buffer[][]> {
  return visit(browser, saves, steps, { viewport: sizes[0] }, async (page) => {
    const device = await page.context().newCDPSession(page);
    const pictures: Buffer[][] = themes.map(() => []);
    for (const size of sizes) {
      if (size !== sizes[0]) await device.send("Emulation.setTouchEmulationEnabled", { enabled: true });
      await resize(page, size);
      for (const [theme, colorScheme] of themes.entries()) {
        await page.emulateMedia({ colorScheme });
        await page.waitForFunction((name) => document.documentElement.classList.contains(name), colorScheme);
        await page.clock.runFor(40);
        pictures[theme].push(await page.screenshot({ animations: "disabled" }));
      }
    }
    return pictures;
  });
}

export async function inTerminal(saves: Saves, steps: readonly Step[], theme: Theme): Promise<Shot> {
  const light = theme === "light";
  const seat = new Seat({ light, host: { store: storeOf(saves), epoch: NOON.getTime() } });
  const hands: Hands = {
    choose: async (label) => (await seat.wait(1000)).player.pick(label),
    open: async (fragment) => seat.player.start(fragment),
    press: (key) => seat.type(key === "Enter" ? "\r" : key),
    wait: (milliseconds) => seat.wait(milliseconds),
    read: async () => seat.text,
  };
  await follow(hands, steps);
  return { cells: (await seat.show()).cells, light };
}
