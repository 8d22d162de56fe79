// One bot game at two pieces a second on a big open board. The budgets are a fifth of what the first release took.

import { seriesOf } from "../src/catalog/boards.ts";
import { readBoard } from "../src/formats/boards/boards.ts";
import { playBot } from "../src/game/programs.testing.ts";
import type { Level } from "../src/laying/level.ts";
import { distanceOf, type LayingGame } from "../src/laying/state.ts";
import { median, processorTime, report } from "./report.ts";

const SEEDS = seriesOf("bot", 3);
const BUDGETS = [
  [30, 3.2],
  [100, 6.4],
];

function openBoard(side: number): Level {
  const rows = Array<string>(side).fill(".".repeat(side));
  const middle = side / 2;
  return readBoard(rows.with(middle, `${".".repeat(middle)}>${".".repeat(middle - 1)}`).join("\n")) as Level;
}

for (const [side, atMost] of BUDGETS) {
  const games = SEEDS.map((seed) => {
    const start = processorTime();
    const { game } = playBot(openBoard(side), { seed, rate: 2 });
    return { seconds: (processorTime() - start) / 1000, distance: distanceOf(game as LayingGame) };
  });
  report(`The median game on ${side}x${side}`, median(games.map(({ seconds }) => seconds)), "s", { atMost });
  report("  Its median distance", median(games.map(({ distance }) => distance)), "pipes");
}
