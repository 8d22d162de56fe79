import { applyLaying, startLaying } from "../laying/game.ts";
import type { Level } from "../laying/level.ts";
import type { Winner } from "../laying/pair.ts";
import { scoreOf } from "../laying/score.ts";
import { advanceShared, applyShared, startShared } from "../laying/shared/shared.ts";
import { isShared, type SharedCommand, type SharedEvent, seenBy, winnerOf } from "../laying/shared/state.ts";
import type { LayingCommand, LayingGame } from "../laying/state.ts";
import { advanceLaying } from "../laying/water.ts";
import type { CommandForm, Result, Rules } from "./rules.ts";
import { type LayingScene, layingScene } from "./scene.ts";

const COMMANDS: Record<LayingCommand["type"], CommandForm> = {
  lay: { letter: "L", onSquare: true, details: [{ field: "queue", values: [0, 1], optional: true }] },
  release: { letter: "R" },
  fast: { letter: "F" },
};

/** For one player, or for two on one board. */
export const LAYING_RULES: Rules<Level, LayingGame, SharedCommand, SharedEvent, LayingScene> = {
  commands: COMMANDS,
  deals: true,
  rankedBy: "points",
  seats: ({ players }) => (players ? 2 : 1),
  start: (level, deal) => (level.players ? startShared(level, deal) : startLaying(level, deal)),
  apply(game, command) {
    if (isShared(game)) return applyShared(game, command);
    return command.seat ? { game, events: [] } : applyLaying(game, command);
  },
  advance: (game, ticks) => (isShared(game) ? advanceShared(game, ticks) : advanceLaying(game, ticks)),
  result: (game) => ({ outcome: outcomeOf(game), score: scoreOf(game.tally), ticks: game.tick }),
  board: ({ level, pieces }) => ({ ...level, pieces }),
  scene(game, fraction) {
    const scene = layingScene(game, fraction);
    return isShared(game) ? { ...scene, seat: 0, partner: { ...scene, seat: 1, game: seenBy(game, 1) } } : scene;
  },
};

function outcomeOf(game: LayingGame): Result["outcome"] {
  if (isShared(game) && game.level.players === "against") return outcomeFor(winnerOf(game));
  if (game.phase !== "over") return "unfinished";
  return game.cleared ? "won" : "lost";
}

/** For two players, the outcome is the first seat's. */
export function outcomeFor(winner: Winner | undefined): Result["outcome"] {
  if (winner === undefined) return "unfinished";
  return winner === "neither" ? "drawn" : winner === 0 ? "won" : "lost";
}
