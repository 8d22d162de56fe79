import type { Sight } from "../laying/duel/rival.ts";
import { sightOf } from "../laying/duel/rival.ts";
import { type DuelGame, inPlay, roundOf } from "../laying/duel/state.ts";
import type { Level } from "../laying/level.ts";
import { type Pair, pairOf, SEATS } from "../laying/pair.ts";
import type { Decision } from "../laying/player.ts";
import { seedOf } from "../pipes/random.ts";
import type { Work } from "../pipes/work.ts";
import { Recording } from "./recording.ts";
import { startOf } from "./replay.ts";

/** Makes the program that plays one seat for one round, given a seed for its own dice. */
export type Entrant = (dice: number, recording: Recording) => { next(sight: Sight): Decision };

/** The seed of a seat's own dice in a round. It has nothing to do with the deal or the rocks. */
export function diceFor(seed: string, round: number, seat: number): number {
  return seedOf(`seat ${seat} round ${round} ${seed}`);
}

/** Lets two programs play a whole match, pausing after each decision. */
export function* duelPlaying(level: Level, entrants: Pair<Entrant>, seed: string, title = ""): Work<Recording> {
  const recording = new Recording(title, 1, startOf(level, seed));
  const duel = () => recording.game as DuelGame;
  while (!recording.over) {
    const round = roundOf(duel());
    const players = pairOf((seat) => entrants[seat](diceFor(seed, round, seat), recording));
    const asksAt = SEATS.map(() => duel().tick);
    while (inPlay(duel()) && roundOf(duel()) === round) {
      const seat = asksAt.indexOf(duel().tick);
      const { wait, command } = players[seat].next(sightOf(duel(), seat));
      if (command) recording.apply({ ...command, ...(seat > 0 && { seat }) });
      asksAt[seat] += wait;
      recording.advance(Math.min(...asksAt) - duel().tick);
      yield round / (round + 2);
    }
    const { resumesAt, tick } = duel();
    recording.advance((resumesAt ?? tick) - tick);
  }
  return recording;
}
