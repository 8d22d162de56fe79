import { nthSeed } from "../catalog/request.ts";
import { duelPlaying, type Entrant } from "../game/duel-play.ts";
import type { Recording } from "../game/recording.ts";
import { RivalBot, steadyStyle } from "../laying/duel/rival.ts";
import type { Level } from "../laying/level.ts";
import type { Pair } from "../laying/pair.ts";
import { counted } from "../messages/figures.ts";
import { MODE_NAMES } from "../messages/names.ts";
import { print, printJson } from "./output.ts";
import type { Driver } from "./progress.ts";

export function steadyEntrant(rate: number): Entrant {
  return (dice) => new RivalBot(steadyStyle(rate), dice);
}

interface Series {
  readonly levelFor: (seed: string) => Level;
  readonly entrants: Pair<Entrant>;
  readonly seed: string;
  readonly games: number;
  readonly json?: boolean;
  readonly keepFirst: (recording: Recording) => void;
}

/** Plays whole matches, and prints how they went for the first seat. */
export async function playDuels(driver: Driver, { levelFor, entrants, games, ...series }: Series): Promise<void> {
  let [wins, draws] = [0, 0];
  for (let game = 1; game <= games; game++) {
    const seed = nthSeed(series.seed, game);
    const recording = driver.run(duelPlaying(levelFor(seed), entrants, seed, MODE_NAMES.duel));
    if (game === 1) series.keepFirst(recording);
    wins += Number(recording.result.outcome === "won");
    draws += Number(recording.result.outcome === "drawn");
  }
  if (series.json) await printJson({ games, wins, draws });
  else await print(`The first seat won ${wins} of ${counted(games, "duel")}, and drew ${draws}.\n`);
}
