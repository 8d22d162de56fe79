// The bot on an open board: how far it gets, and how long it thinks. The games are those of `spillway bot --games 100`.

import { seriesOf } from "../src/catalog/boards.ts";
import { readBoard } from "../src/formats/boards/boards.ts";
import { playLevel } from "../src/game/programs.testing.ts";
import { dealOf } from "../src/game/replay.ts";
import { Bot } from "../src/laying/bot/bot.ts";
import type { Level } from "../src/laying/level.ts";
import type { PlayerView } from "../src/laying/player.ts";
import { distanceOf, type LayingGame } from "../src/laying/state.ts";
import openBoard from "./open-board.txt?raw";
import { distanceFor, fixedRoute, greedy } from "./plain-players.ts";
import { processorTime, report } from "./report.ts";

const SEEDS = seriesOf("bot", 100);

function reportBot(level: Level, rate: number, bound: { atLeast?: number }): void {
  const times: number[] = [];
  let distance = 0;
  let laid = 0;
  for (const seed of SEEDS) {
    const bot = new Bot(rate);
    const next = (view: PlayerView) => {
      const start = processorTime();
      const decision = bot.next(view);
      times.push(processorTime() - start);
      return decision;
    };
    const game = playLevel(level, { next }, seed).game as LayingGame;
    distance += distanceOf(game);
    laid += game.laid;
  }
  const slowest = times.toSorted((a, b) => b - a);
  const total = times.reduce((sum, time) => sum + time);
  report("  The bot's mean distance", distance / SEEDS.length, "pipes", bound);
  report("  Its mean decision", total / laid, "ms", { atMost: 8 });
  report("  Its 99th percentile decision", slowest[Math.floor(laid / 100)], "ms");
}

function reportPlayers(heading: string, text: string, rate: number, bound = {}): void {
  const level = readBoard(text) as Level;
  console.log(heading);
  reportBot(level, rate, bound);
  for (const [name, player] of [["A fixed route", fixedRoute] as const, ["A greedy player", greedy] as const]) {
    const total = SEEDS.reduce((sum, seed) => sum + distanceFor(player, level, dealOf(seed, 1), rate), 0);
    report(`  ${name}'s mean distance`, total / SEEDS.length, "pipes");
  }
}

reportPlayers("Two pieces a second", openBoard, 2, { atLeast: 72 });
reportPlayers("One piece a second", openBoard, 1, { atLeast: 40 });
reportPlayers("One piece a second, dealt with no deck", `deck-sets: 0\n${openBoard}`, 1);
console.log("One piece a second, from two queues");
reportBot(readBoard(`queues: 2\n${openBoard}`) as Level, 1, { atLeast: 50 });
