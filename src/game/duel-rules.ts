import { advanceDuel, applyDuel, type DuelCommand, startDuel } from "../laying/duel/duel.ts";
import { type DuelEvent, type DuelGame, matchScore } from "../laying/duel/state.ts";
import type { Level } from "../laying/level.ts";
import { LAYING_RULES, outcomeFor } from "./laying-rules.ts";
import type { Rules } from "./rules.ts";
import { type LayingScene, layingScene } from "./scene.ts";

export const DUEL_RULES: Rules<Level, DuelGame, DuelCommand, DuelEvent, LayingScene> = {
  commands: { lay: LAYING_RULES.commands.lay },
  deals: true,
  rankedBy: "points",
  seats: () => 2,
  start: startDuel,
  apply: applyDuel,
  advance: advanceDuel,
  result: ({ winner, duellists, tick }) => ({
    outcome: outcomeFor(winner),
    score: matchScore(duellists[0]),
    ticks: tick,
  }),
  board: ({ level }) => level,
  scene: (duel, fraction) => ({ ...duellistScene(duel, 0, fraction), opposite: duellistScene(duel, 1, fraction) }),
};

/** One seat's board, with the rocks that are on their way to it. */
export function duellistScene({ duellists, tick, terms }: DuelGame, seat: number, fraction: number): LayingScene {
  const { game, incoming } = duellists[seat];
  const rocks = incoming.map(({ square, landsAt }) => ({ square, left: (landsAt - tick - fraction) / terms.warning }));
  return { ...layingScene(game, fraction), seat, rocks };
}
