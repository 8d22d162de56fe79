// Wins a game of each family in Firefox and in WebKit, installing them if need be, and replays each game in Node.
// It also checks that each browser keeps a move made just before the page is left:
// node scripts/run.js e2e/other-browsers/play.ts [firefox] [webkit]

import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect as hastily } from "@playwright/test";
import { writeCode } from "../../src/formats/links/link.ts";
import { unpackReplay } from "../../src/formats/saves/replay.ts";
import { verifyReplay } from "../../src/game/match.ts";
import { startOf } from "../../src/game/replay.ts";
import { ticksOf } from "../../src/pipes/ticks.ts";
import { readSave } from "../../src/profile/save.ts";
import { UNFINISHED_PREFIX } from "../../src/profile/store.ts";
import { inDatabase } from "../page/database.ts";
import { netPlan, rushPlan } from "../page/plans.ts";
import { openFirefox } from "./firefox.ts";
import type { Tab } from "./tab.ts";
import { openWebKit } from "./webkit.ts";

const expect = hastily.configure({ timeout: 120_000 });
const PAGE = pathToFileURL("dist/index.html").href;
const PICTURES = "test-results/other-browsers";

// These four run in the page.
const cells = () =>
  [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getBoundingClientRect().toJSON());
const heading = () => document.querySelector("h1")?.textContent;

function noteErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

function coloursOnBoard() {
  const canvas = [...document.querySelectorAll("canvas")].sort((a, b) => b.width - a.width)[0];
  return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer))
    .size;
}

async function win(tab: Tab, { link, board, moves }, ending: RegExp, picture: string) {
  await tab.open("about:blank");
  await tab.open(`${PAGE}#${link}`);
  await tab.evaluate(noteErrors);
  await expect.poll(() => tab.evaluate(cells)).toHaveLength(board.grid.width * board.grid.height);
  await expect.poll(() => tab.evaluate(coloursOnBoard)).toBeGreaterThan(50);
  for (const [index, { place, back }] of moves.entries()) {
    if (index === moves.length - 1) writeFileSync(picture, await tab.screenshot());
    const { x, y, width, height } = (await tab.evaluate(cells))[place[1] * board.grid.width + place[0]];
    // Three turns clockwise count as the one turn back.
    for (let clicks = back ? 3 : 1; clicks > 0; clicks--) await tab.click(x + width / 2, y + height / 2);
  }
  if (!board.tiles) await tab.press("Enter");
  await expect.poll(() => tab.evaluate(heading)).toMatch(ending);
  expect(await tab.evaluate(() => window.errors)).toEqual([]);

  const replays = async () =>
    (await tab.evaluate(inDatabase))
      .map(([, text]) => text)
      .filter((text) => text.includes('"replay"'))
      .flatMap((text) => readSave(text).games.map(({ replay }) => unpackReplay(replay)))
      .filter(({ rounds, result }) => rounds[0].board.mode === board.mode && result.outcome === "won");
  await expect.poll(replays).toHaveLength(1);
  expect(verifyReplay((await replays())[0]).matches).toBe(true);
}

/** Leaves the page straight after each of three moves, and counts what its saves then hold. */
async function keepLastMoves(tab: Tab, page: string) {
  for (let moves = 1; moves <= 3; moves++) {
    await tab.open("about:blank");
    await tab.open(`${page}#mode=net&size=4x4&seed=left${moves}`);
    await expect.poll(() => tab.evaluate(cells)).toHaveLength(16);
    await expect.poll(() => tab.evaluate(coloursOnBoard)).toBeGreaterThan(50);
    const [{ x, y, width, height }] = await tab.evaluate(cells);
    await tab.click(x + width / 2, y + height / 2);
    await tab.open("about:blank");
  }
  await tab.open(page);
  const seeds = async () =>
    (await tab.evaluate(inDatabase))
      .filter(([key]) => key.startsWith(UNFINISHED_PREFIX))
      .map(([, text]) => readSave(text).games[0].request.seed);
  await expect.poll(seeds).toEqual(expect.arrayContaining(["left1", "left2", "left3"]));
}

/** Time is real here, so the fuse is long enough for the slowest machine. */
function patientRush() {
  const plan = rushPlan();
  const start = startOf({ ...plan.board, fuse: ticksOf(600), pace: ticksOf(0.25) }, "abc");
  return { ...plan, link: writeCode(start) };
}

const BROWSERS = { firefox: openFirefox, webkit: openWebKit };
const GAMES = { rush: [patientRush(), /^Level (1 )?cleared$/], net: [netPlan(), /^Solved in par$/] };

const server = createServer((_, response) =>
  response.setHeader("Content-Type", "text/html").end(readFileSync("dist/index.html")),
).listen(0, "127.0.0.1");
await once(server.unref(), "listening");
mkdirSync(PICTURES, { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)) {
  const tab = await BROWSERS[name]();
  try {
    for (const [mode, [plan, ending]] of Object.entries(GAMES)) {
      await win(tab, plan, ending, `${PICTURES}/${name}-${mode}.png`);
      console.log(`${name} ${tab.version}: ${mode} was won, and its replay gives the same result in Node.`);
    }
    for (const page of [PAGE, `http://127.0.0.1:${server.address().port}/`]) await keepLastMoves(tab, page);
    console.log(`${name} ${tab.version}: a last move is kept, from disk and over http.`);
  } finally {
    await tab.close();
  }
}
