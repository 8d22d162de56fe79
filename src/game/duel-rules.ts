import { advanceDuel, applyDuel, startDuel } from "../laying/duel/duel.ts";
import { type DuelCommand, type DuelEvent, type DuelGame, inPlay, matchScore, POLICIES } from "../laying/duel/state.ts";
import { step } from "../laying/flow.ts";
import { reshuffled } from "../laying/hand.ts";
import type { Level } from "../laying/level.ts";
import type { Square } from "../pipes/grid.ts";
import { LAYING_RULES } from "./laying-rules.ts";
import { contestResult, type Rules } from "./rules.ts";
import { type LayingScene, layingScene } from "./scene.ts";

export const DUEL_RULES: Rules<Level, DuelGame, DuelCommand, DuelEvent, LayingScene> = {
  commands: {
    lay: LAYING_RULES.commands.lay,
    fire: { letter: "A" },
    target: { letter: "G", details: [{ field: "policy", values: POLICIES }] },
    resign: { letter: "Q" },
  },
  deals: true,
  rankedBy: "points",
  seats: ({ duel }) => duel?.seats ?? 2,
  start: startDuel,
  apply: applyDuel,
  advance: advanceDuel,
  reshuffle: (duel, deal) => ({
    ...duel,
    deal,
    duellists: duel.duellists.map((duellist) => ({ ...duellist, game: reshuffled(duellist.game, deal) })),
  }),
  result: ({ winner, duellists, tick }, seat) => contestResult(winner, seat, (own) => matchScore(duellists[own]), tick),
  board({ level, duellists }, seat) {
    const { game } = duellists[seat];
    return { ...level, pace: game.level.pace, pieces: game.pieces };
  },
  laying: ({ duellists }, seat) => duellists[seat].game,
  view(duel, seat = 0, fraction = 0) {
    const seats = [seat, ...[...duel.duellists.keys()].filter((other) => other !== seat)];
    const [own, ...rivals] = seats.map((each, corner) => ({ ...duellistScene(duel, each, fraction), corner }));
    return { ...own, duel, rivals };
  },
};

/** Rust shows on a loose pipe for this many pieces before it goes. */
const RUST_SHOWN = 4;

/** One seat's board, with the rocks that are on their way to it. */
function duellistScene(duel: DuelGame, seat: number, fraction: number): LayingScene {
  const { duellists, tick, terms, winners } = duel;
  const { game, incoming } = duellists[seat];
  const rocks = incoming.map(({ square, landsAt }) => ({
    square,
    left: Math.min(1, (landsAt - tick - fraction) / terms.warning),
  }));
  const rusting: { square: Square; gone: number }[] = [];
  game.marks.forEach(({ age = 0 }, square) => {
    const gone = 1 - (terms.rust - 1 - age) / RUST_SHOWN;
    if (gone > 0 && game.pieces[square].kind === "pipe") rusting.push({ square, gone });
  });
  const won = !inPlay(duel) && winners.at(-1) === seat;
  const spout = won ? { ...step(game, game.head), end: "empty" as const } : undefined;
  return { ...layingScene(game, fraction), seat, rocks, rusting, spout };
}
