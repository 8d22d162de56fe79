// How soon a review has its first moment, how long it holds the thread at a time, and how often it finds one.

import { seriesOf } from "../src/catalog/boards.ts";
import { RIVALS } from "../src/catalog/rivals.ts";
import { momentsOf } from "../src/game/moments.ts";
import { duelPlaying, playRun } from "../src/game/programs.testing.ts";
import { reviewOf } from "../src/game/review.ts";
import { promptFollower } from "../src/laying/baselines.ts";
import { RivalBot } from "../src/laying/duel/rival.ts";
import { duelLevel } from "../src/laying/versus-levels.ts";
import { finish } from "../src/pipes/work.ts";
import { median, processorTime, report } from "./report.ts";

const SEEDS = seriesOf("review", 20);

/** A newcomer who follows the first game's prompts, and a careless bot in a duel. */
const LOSSES = {
  "a Rush run": (seed: string) => playRun(seed, promptFollower),
  "a duel": (seed: string) =>
    finish(
      duelPlaying(
        duelLevel(seed),
        [1, 4].map((rung) => (dice) => new RivalBot(RIVALS[rung].style, dice)),
        seed,
      ),
    ),
};

for (const [name, lose] of Object.entries(LOSSES)) {
  const [firsts, slices] = [[], []];
  for (const replay of SEEDS.map((seed) => lose(seed).replay())) {
    const began = processorTime();
    function* reviewing() {
      yield* momentsOf(
        replay,
        yield* reviewOf(replay, 0),
        (found) => found.length === 1 && firsts.push(processorTime() - began),
      );
    }
    let last = processorTime();
    for (const _ of reviewing()) {
      slices.push(processorTime() - last);
      last = processorTime();
    }
  }
  slices.sort((one, other) => one - other);
  report(`Losses in ${name} that have a moment`, (100 * firsts.length) / SEEDS.length, "%");
  report("  processor time to the first, at the median", median(firsts), "ms");
  report("  and at most", Math.max(...firsts), "ms", { atMost: 2000 });
  report("  processor time between pauses, 99th percentile", slices[Math.floor(0.99 * slices.length)], "ms", {
    atMost: 10,
  });
}
