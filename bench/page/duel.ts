import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { cleanUp, command, startServer } from "../../e2e/server/processes.ts";
import { middlesOf } from "../../scripts/setup/open-page.ts";
import { RIVALS } from "../../src/catalog/rivals.ts";
import { duelPlaying } from "../../src/game/programs.testing.ts";
import { RivalBot, steadyStyle } from "../../src/laying/duel/rival.ts";
import { MOST_HANDICAP } from "../../src/laying/duel/terms.ts";
import { duelLevel } from "../../src/laying/versus-levels.ts";
import { Random } from "../../src/pipes/random.ts";
import { finish } from "../../src/pipes/work.ts";
import { type Move, reportPlay, scriptDuring } from "./frames.ts";
import { openBoard, shown, type Tab } from "./tab.ts";

const SEED = "bench";

/** Half a minute of a quick player's moves. */
const MOVES = 60;
const ONLINE_MOVES = 50;
const OWN_SQUARES = 70;

/** Milliseconds. */
const COUNTDOWN = 3000;

/** With the most help hardly a rock comes to the player, so moves planned beforehand stay good whatever the rival does. */
function plannedSquares(): number[] {
  const bot = (dice: number) => new RivalBot(steadyStyle(2), dice);
  const level = duelLevel(SEED, -MOST_HANDICAP);
  const { commands } = finish(duelPlaying(level, [bot, bot], SEED)).timeline.round();
  return commands.flatMap(({ command }) => (command.type === "lay" && !command.seat ? [command.square] : []));
}

/** The top rival thinks the most, and the player's link-ups keep rocks flying at it. */
async function playDuel(tab: Tab): Promise<number[]> {
  const squares = plannedSquares().slice(0, MOVES);
  const middles = await openBoard(tab, `mode=duel&rival=${RIVALS.length}&handicap=-${MOST_HANDICAP}&seed=${SEED}`);
  return scriptOfDuel(
    tab,
    squares.map((square) => ({ at: middles[square] })),
  );
}

/** The server's deal is secret, so no line can be planned. The player loses the first round, and plays on into the second. */
async function playOnline(tab: Tab): Promise<number[]> {
  const { page } = tab;
  const { url } = await startServer();
  await page.goto(`${url}/#room=${SEED}`);
  await shown(tab, ".menu button");
  command(["bot", "--server", url, "--room", SEED, "--rate", "2"]);
  await sleep(COUNTDOWN);
  await page.evaluate(() =>
    [...document.querySelectorAll("button")].find((one) => one.textContent.startsWith("Ready"))?.click(),
  );
  await shown(tab, "[role=gridcell]");
  await sleep(COUNTDOWN);
  const own = (await middlesOf(page)).slice(0, OWN_SQUARES);
  const random = new Random(1);
  return scriptOfDuel(
    tab,
    Array.from({ length: ONLINE_MOVES }, () => ({ at: random.pick(own) })),
  );
}

async function scriptOfDuel(tab: Tab, moves: readonly Move[]): Promise<number[]> {
  const scripts = await scriptDuring(tab, moves);
  const pipes = tab.page
    .getByRole("grid")
    .last()
    .getByRole("gridcell", { name: /straight|elbow|cross/ });
  if ((await pipes.count()) < 3) throw new Error("The rival hardly played.");
  return scripts;
}

export const duel = (browser: Browser) => reportPlay(browser, "a duel with the top rival", playDuel);

export const online = (browser: Browser) => reportPlay(browser, "a duel online", playOnline).finally(cleanUp);
