import type { Browser } from "@playwright/test";
import { campaignLevel } from "../../src/catalog/campaign.ts";
import { playBot } from "../../src/game/bot-play.ts";
import { coordinates } from "../../src/pipes/grid.ts";
import { turn } from "../../src/pipes/side.ts";
import { TICKS_PER_SECOND } from "../../src/pipes/ticks.ts";
import { finish } from "../../src/pipes/work.ts";
import { generateNet } from "../../src/turning/net/generate.ts";
import { solveNet } from "../../src/turning/net/solve.ts";
import { sitting } from "./sitting.ts";

const SEED = "spillway";
const CAMPAIGN_LEVEL = 30;

const DESKTOP = { viewport: { width: 1120, height: 760 }, deviceScaleFactor: 1.5, colorScheme: "dark" } as const;
const PHONE = { ...DESKTOP, viewport: { width: 380, height: 760 }, isMobile: true, hasTouch: true };

/** A Net solved from the left, with some way still to go. */
async function netOnDesktop(browser: Browser): Promise<Buffer> {
  const size = { width: 13, height: 8 };
  const { board } = finish(generateNet({ seed: SEED, size, difficulty: "medium", wrap: false, walls: 0 }));
  const solved = finish(solveNet(board)).board ?? board;
  const fragment = `mode=net&seed=${SEED}&size=${size.width}x${size.height}&difficulty=medium`;
  const { page, middles } = await sitting(browser, fragment, DESKTOP);
  for (const [square, at] of middles.entries()) {
    const [x, y] = coordinates(size, square);
    const quarters = [0, 1, 2, 3].find((count) => turn(board.tiles[square], count) === solved.tiles[square]);
    if (!quarters || x + y / 2 > 11) continue;
    await page.mouse.click(...at, quarters === 3 ? { button: "right" } : { clickCount: quarters });
    await page.clock.fastForward(1000);
  }
  await page.clock.runFor(3000);
  return page.screenshot();
}

/** The bot's game of a Campaign level, stopped two thirds of the way along its line. */
async function campaignOnPhone(browser: Browser): Promise<Buffer> {
  const level = campaignLevel(CAMPAIGN_LEVEL);
  const { commands } = playBot(level, { seed: SEED, rate: 2, number: CAMPAIGN_LEVEL }).round;
  const { page, middles } = await sitting(browser, `mode=campaign&level=${CAMPAIGN_LEVEL}&seed=${SEED}`, PHONE);
  let now = 0;
  for (const { tick, command } of commands) {
    await page.clock.runFor(Math.ceil(((tick - now) * 1000) / TICKS_PER_SECOND));
    now = tick;
    if (command.type === "lay") await page.touchscreen.tap(...middles[command.square]);
    else await page.getByRole("button", { name: /Release|faster/ }).dispatchEvent("click");
  }
  const wet = page.getByRole("gridcell", { name: /wet/ });
  for (let waited = 0; (await wet.count()) < (level.target * 2) / 3; waited++) {
    if (waited > 200) throw new Error("The water did not get far enough.");
    await page.clock.runFor(150);
  }
  return page.screenshot();
}

export async function pictureScreens(browser: Browser, file: string): Promise<void> {
  const [desktop, phone] = [await netOnDesktop(browser), await campaignOnPhone(browser)];
  const image = (png: Buffer, style: string) =>
    `<img height="760" style="${style}" src="data:image/png;base64,${png.toString("base64")}">`;
  const page = await browser.newPage({ viewport: { width: 1560, height: 780 }, deviceScaleFactor: 1.5 });
  await page.setContent(
    `<body style="margin:0;display:flex;justify-content:space-between;align-items:center">
      ${image(desktop, "border:2px solid #2c405a;border-radius:14px")}
      ${image(phone, "border:10px solid #2c405a;border-radius:34px")}`,
  );
  await page.screenshot({ path: file, omitBackground: true });
}
