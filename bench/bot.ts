// The bot on an open board: how far it gets, and how long it thinks. The games are those of `spillway bot --games 100`.

import { nthSeed } from "../src/catalog/request.ts";
import { readBoard } from "../src/formats/boards/boards.ts";
import { botPlaying } from "../src/game/bot-play.ts";
import { dealOf } from "../src/game/replay.ts";
import type { Level } from "../src/laying/level.ts";
import { distanceOf, type LayingGame } from "../src/laying/state.ts";
import openBoard from "./open-board.txt?raw";
import { distanceFor, fixedRoute, greedy } from "./plain-players.ts";
import { report } from "./report.ts";

const SEEDS = Array.from({ length: 100 }, (_, index) => nthSeed("bot", index + 1));

/** In milliseconds, and of this process alone, so that a busy machine does not count against the bot. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function reportBot(level: Level, rate: number, bound: { atLeast?: number }): void {
  const times: number[] = [];
  let distance = 0;
  let laid = 0;
  for (const seed of SEEDS) {
    const playing = botPlaying(level, { seed, rate });
    for (;;) {
      const start = processorTime();
      const step = playing.next();
      times.push(processorTime() - start);
      if (!step.done) continue;
      distance += distanceOf(step.value.game as LayingGame);
      laid += step.value.round.commands.filter(({ command }) => command.type === "lay").length;
      break;
    }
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
