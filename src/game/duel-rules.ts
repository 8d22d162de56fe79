import { advanceDuel, applyDuel, type DuelCommand, startDuel } from "../laying/duel/duel.ts";
import { type DuelEvent, type DuelGame, matchScore } from "../laying/duel/state.ts";
import type { Level } from "../laying/level.ts";
import { contestResult, LAYING_RULES } from "./laying-rules.ts";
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
  result: ({ winner, duellists, tick }, seat) => contestResult(winner, seat, (own) => matchScore(duellists[own]), tick),
  board({ level, duellists }, seat) {
    const { game } = duellists[seat];
    return { ...level, pace: game.level.pace, pieces: game.pieces };
  },
  view(duel, seat = 0, fraction = 0) {
    const seats = [seat, ...[...duel.duellists.keys()].filter((other) => other !== seat)];
    const [own, ...rivals] = seats.map((each, corner) => ({ ...duellistScene(duel, each, fraction), corner }));
    return { ...own, duel, rivals };
  },
};

/** One seat's board, with the rocks that are on their way to it. */
function duellistScene({ duellists, tick, terms }: DuelGame, seat: number, fraction: number): LayingScene {
  const { game, incoming } = duellists[seat];
  const rocks = incoming.map(({ square, landsAt }) => ({ square, left: (landsAt - tick - fraction) / terms.warning }));
  return { ...layingScene(game, fraction), seat, rocks };
}
