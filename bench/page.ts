// How light and smooth the built page is in Chromium, drawing without a GPU.
// Runs every part, or only those named: node scripts/run.js bench/page.ts rush net
import { launch } from "../scripts/setup/open-page.ts";
import { making, roaming } from "./page/big-net.ts";
import { duel, online } from "./page/duel.ts";
import { least, net, rush } from "./page/frames.ts";
import { heap } from "./page/heap.ts";
import { idle } from "./page/idle.ts";
import { moves } from "./page/moves.ts";
import { opening, slowing } from "./page/opening.ts";
import { verdict } from "./page/verdict.ts";
import { bytes, visit } from "./page/visit.ts";

const PARTS = {
  bytes,
  visit,
  slowing,
  opening,
  least,
  rush,
  duel,
  online,
  net,
  moves,
  idle,
  making,
  roaming,
  verdict,
  heap,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part called ${unknown}. Choose from: ${Object.keys(PARTS).join(" ")}`);
  process.exit(2);
}

const browser = await launch();
console.log(`Chromium ${browser.version()}`);
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    await measure(browser);
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
}
