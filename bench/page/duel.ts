import type { Browser } from "@playwright/test";
import { RIVALS } from "../../src/catalog/rivals.ts";
import { duelPlaying } from "../../src/game/programs.testing.ts";
import { RivalBot, steadyStyle } from "../../src/laying/duel/rival.ts";
import { MOST_HANDICAP } from "../../src/laying/duel/terms.ts";
import { duelLevel } from "../../src/laying/versus-levels.ts";
import { finish } from "../../src/pipes/work.ts";
import { reportPlay, scriptDuring } from "./frames.ts";
import { openBoard, type Tab } from "./tab.ts";

const SEED = "bench";

/** Half a minute of a quick player's moves. */
const MOVES = 60;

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
  const moves = squares.map((square) => ({ at: middles[square] }));
  const scripts = await scriptDuring(tab, moves);
  const pipes = tab.page
    .getByRole("grid")
    .last()
    .getByRole("gridcell", { name: /straight|elbow|cross/ });
  if ((await pipes.count()) < 3) throw new Error("The rival hardly played.");
  return scripts;
}

export const duel = (browser: Browser) => reportPlay(browser, "a duel with the top rival", playDuel);
