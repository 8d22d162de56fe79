// The bot on an open board: how far it gets, and how long it thinks. The games are those of `spillway bot --games 100`.
import { readBoard } from "../src/formats/boards.ts";
import type { Level } from "../src/laying/level.ts";
import { distanceOf, type LayingGame } from "../src/laying/state.ts";
import { botPlaying } from "../src/play/autoplay.ts";
import openBoard from "./open-board.txt?raw";
import { report } from "./report.ts";

const GAMES = 100;
const level = readBoard(openBoard) as Level;

/** In milliseconds, and of this process alone, so that a busy machine does not count against the bot. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

for (const [rate, distanceWanted] of [
  [2, 72],
  [1, 40],
]) {
  const times: number[] = [];
  let distance = 0;
  let laid = 0;
  for (let number = 1; number <= GAMES; number++) {
    const playing = botPlaying(level, { seed: number > 1 ? `bot-${number}` : "bot", rate });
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
  report(`Mean distance at ${rate} a second`, distance / GAMES, "pipes", { atLeast: distanceWanted });
  report(`Mean decision at ${rate} a second`, total / laid, "ms", { atMost: 8 });
  report(`99th percentile decision at ${rate} a second`, slowest[Math.floor(laid / 100)], "ms");
}
