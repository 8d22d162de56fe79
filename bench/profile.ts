// What a long-standing player's profile costs: to import, and to open each face with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { SPILLWAY } from "../e2e/terminal/pty.ts";
import { CHROMIUM_ARGS, findChromium } from "../scripts/setup/chromium.js";
import { addressOf } from "../scripts/setup/open-page.ts";
import { Player } from "../src/app/app.testing.ts";
import { requestFor } from "../src/catalog/boards.ts";
import { boardFor } from "../src/catalog/making.ts";
import { packReplay } from "../src/formats/saves/replay.ts";
import { matchFor } from "../src/library/playing.ts";
import { finish } from "../src/pipes/work.ts";
import { writeSave } from "../src/profile/save.ts";
import { watchOpening } from "./page/opening.ts";
import { median, report, timed } from "./report.ts";
import { timeTo } from "./terminal-start.ts";

const RUNS = 11;

/** So many games, each on a board of its own. One in ten is unfinished. */
function profileOf(count: number): string {
  const games = Array.from({ length: count }, (_, index) => {
    const request = requestFor("net", `bench ${index}`, { size: { width: 5, height: 5 } });
    const match = matchFor(request, finish(boardFor(request)).board);
    for (let square = 0; square < 25; square++) match.apply({ type: "turn", square });
    const replay = packReplay(match.replay());
    return { id: `bench${index}`, playedAt: index, order: index, request, finished: index % 10 > 0, replay };
  });
  return writeSave({ games, settings: { welcomed: { value: true, at: 0 } } });
}

/** The median time of the second over that of the first. They take turns, so that noise falls on both. */
async function ratioOf(measures: (() => Promise<number> | number)[]): Promise<number> {
  const times = measures.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) for (const [at, measure] of measures.entries()) times[at].push(await measure());
  return median(times[1]) / median(times[0]);
}

const [none, few, many] = [0, 200, 2000].map(profileOf);
const importing = [few, many].map((text) => () => timed(() => new Player().app.profile.import(text)));
report("Importing 2,000 games, over 200", await ratioOf(importing), "x", { atMost: 12 });

const folder = mkdtempSync(join(tmpdir(), "spillway-"));
const terminals = [none, many].map((input, at) => {
  const env = { SPILLWAY_HOME: join(folder, String(at)) };
  execFileSync(SPILLWAY[0], [...SPILLWAY.slice(1), "profile", "import"], { input, env: { ...process.env, ...env } });
  return () => timeTo(SPILLWAY, "\x1b[?2026l", env);
});
report("The terminal's first frame with 2,000 games, over none", await ratioOf(terminals), "x", { atMost: 1.2 });

const launch = { executablePath: findChromium(), args: CHROMIUM_ARGS };
const browsers = await Promise.all(
  ["empty", "full"].map((name) => chromium.launchPersistentContext(join(folder, name), launch)),
);
const pages = [];
for (const [at, text] of [none, many].entries()) {
  const page = await browsers[at].newPage();
  await page.addInitScript(watchOpening);
  await page.goto(addressOf(""));
  await page.evaluate("playable");
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await page.getByRole("status").filter({ hasText: "Profile imported" }).waitFor({ state: "attached" });
  pages.push(async () => {
    await page.reload();
    const time = await page.evaluate<number>("playable");
    // The rest of the games are read after the title, which must not slow the other browser's turn.
    await page.waitForTimeout(1000);
    return time;
  });
}
report("The page's title with 2,000 games, over none", await ratioOf(pages), "x", { atMost: 1.2 });
for (const browser of browsers) await browser.close();
rmSync(folder, { recursive: true });
