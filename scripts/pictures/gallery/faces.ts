import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import type { Shot } from "../../../e2e/terminal/photograph.ts";
import type { Player } from "../../../src/app/app.testing.ts";
import { Seat } from "../../../src/terminal/face.testing.ts";
import { addressOf } from "../../setup/open-page.ts";
import { savesFor, storeOf } from "./saves.ts";
import { Stage, serverAddress } from "./stage.ts";

export interface Screen {
  /** What has been played before the face opens. */
  prepare?(player: Player): unknown;
  /** What has happened on the server by then, if the screen needs one. */
  stage?(stage: Stage): void;
  /** The way from the title screen. */
  readonly steps: readonly Step[];
  readonly pageOnly?: boolean;
}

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
export const NOON = new Date("2026-03-14T13:00:00Z");

/** Milliseconds. The game takes a longer gap between frames for a stall. */
const FRAME = 250;
const PATIENCE = 400;
/** Milliseconds. A press that comes sooner after a new screen is taken for one left over from the last. */
const READING = 1000;

interface Hands {
  choose(label: string): Promise<unknown>;
  open(fragment: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  wait(milliseconds: number): Promise<unknown>;
  read(): Promise<string>;
}

async function follow(hands: Hands, steps: readonly Step[]): Promise<void> {
  const pass = async (milliseconds: number) => {
    for (let left = milliseconds; left > 0; left -= FRAME) await hands.wait(Math.min(left, FRAME));
  };
  for (const step of steps) {
    if (typeof step === "string") await pass(READING).then(() => hands.choose(step));
    else if (typeof step === "number") await pass(step);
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

function stageFor(screen: Screen): Stage | undefined {
  if (!screen.stage) return undefined;
  const stage = new Stage();
  screen.stage(stage);
  return stage;
}

/** A page whose clock moves only when it is told to, and the rooms' clock with it. */
export class Tab implements Hands {
  constructor(
    readonly page: Page,
    private readonly home: string,
    private readonly stage?: Stage,
  ) {}

  async choose(label: string): Promise<void> {
    const button = this.page.locator(`button:has(> :text-is("${label}"))`).first();
    await button.dispatchEvent("click", undefined, { timeout: 30_000 });
  }

  async open(fragment: string): Promise<void> {
    await this.page.goto(this.home + fragment);
  }

  press(key: string): Promise<void> {
    return this.page.keyboard.press(key);
  }

  async wait(milliseconds: number): Promise<void> {
    await this.page.clock.fastForward(milliseconds);
    this.stage?.pass(milliseconds);
  }

  async read(): Promise<string> {
    return (await this.page.locator("body").textContent()) ?? "";
  }

  /** The page hears of a new size on the browser's own frames, and lays its board out on those of its stopped clock. */
  async resize(size: { width: number; height: number }): Promise<void> {
    const { page } = this;
    await page.setViewportSize(size);
    await page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
    for (const _ of ["the window", "what was measured in it"]) {
      await page.evaluate(() => document.fonts.ready.then(() => document.body.animate([], 20).finished));
      await this.settle();
    }
  }

  async wear(colorScheme: Theme): Promise<void> {
    await this.page.emulateMedia({ colorScheme });
    await this.page.waitForFunction((name) => document.documentElement.classList.contains(name), colorScheme);
    await this.settle();
  }

  private async settle(): Promise<void> {
    await this.page.clock.runFor(40);
    this.stage?.pass(40);
  }
}

/** Goes to a screen in a fresh page, and lets `look` at it. */
export async function visit<Seen>(
  browser: Browser,
  screen: Screen,
  options: BrowserContextOptions,
  look: (tab: Tab) => Promise<Seen>,
): Promise<Seen> {
  const stage = stageFor(screen);
  const page = await browser.newPage({ ...options, serviceWorkers: "block" });
  try {
    page.on("pageerror", (error) => console.error(error));
    await page.clock.pauseAt(NOON);
    await page.addInitScript((entries) => {
      for (const [key, text] of entries) localStorage[`spillway:${key}`] ??= text;
    }, savesFor(screen.prepare));
    // A browser that will not promise to keep the saves brings a notice, over whatever was to be pictured.
    await page.addInitScript(() => Object.assign(navigator.storage, { persist: async () => true }));
    await stage?.connect(page);
    const tab = new Tab(page, stage ? `${await serverAddress()}/#` : addressOf(""), stage);
    await tab.open("");
    await page.locator("main > *").first().waitFor({ state: "attached" });
    await follow(tab, [FRAME, ...screen.steps]);
    return await look(tab);
  } finally {
    await page.close();
  }
}

/** For each theme, a picture at each size. */
export function inPage(browser: Browser, screen: Screen, sizes = SIZES, themes = THEMES): Promise<Buffer[][]> {
  return visit(browser, screen, { viewport: sizes[0] }, async (tab) => {
    const { page } = tab;
    const device = await page.context().newCDPSession(page);
    const pictures: Buffer[][] = themes.map(() => []);
    for (const size of sizes) {
      if (size !== sizes[0]) await device.send("Emulation.setTouchEmulationEnabled", { enabled: true });
      await tab.resize(size);
      for (const [at, theme] of themes.entries()) {
        await tab.wear(theme);
        pictures[at].push(await page.screenshot({ animations: "disabled" }));
      }
    }
    return pictures;
  });
}

export async function inTerminal(screen: Screen, theme: Theme): Promise<Shot> {
  const light = theme === "light";
  const stage = stageFor(screen);
  const host = { store: storeOf(savesFor(screen.prepare)), epoch: NOON.getTime(), server: stage?.server };
  const seat = new Seat({ light, host });
  const hands: Hands = {
    choose: async (label) => seat.player.pick(label),
    open: async (fragment) => seat.player.start(fragment),
    press: (key) => seat.type(key === "Enter" ? "\r" : key),
    async wait(milliseconds) {
      // In steps no longer than this, the link does not seem slow.
      const step = stage ? 10 : milliseconds;
      for (let left = milliseconds; left > 0; left -= step) {
        stage?.pass(step);
        await seat.wait(step);
      }
    },
    read: async () => seat.text,
  };
  await follow(hands, screen.steps);
  return { cells: (await seat.show()).cells, light };
}
