import { applyLaying, startLaying } from "../laying/game.ts";
import type { Level } from "../laying/level.ts";
import { scoreOf } from "../laying/score.ts";
import type { LayingCommand, LayingEvent, LayingGame } from "../laying/state.ts";
import { advanceLaying } from "../laying/water.ts";
import type { CommandForm, Rules } from "./rules.ts";
import { type LayingScene, layingScene } from "./scene.ts";

const COMMANDS: Record<LayingCommand["type"], CommandForm> = {
  lay: { letter: "L", onSquare: true, details: [{ field: "queue", values: [0, 1], optional: true }] },
  release: { letter: "R" },
  fast: { letter: "F" },
};

export const LAYING_RULES: Rules<Level, LayingGame, LayingCommand, LayingEvent, LayingScene> = {
  commands: COMMANDS,
  deals: true,
  rankedBy: "points",
  seats: () => 1,
  start: startLaying,
  apply: applyLaying,
  advance: advanceLaying,
  result({ phase, cleared, tally, tick }) {
    const ending = cleared ? "won" : "lost";
    return { outcome: phase === "over" ? ending : "unfinished", score: scoreOf(tally), ticks: tick };
  },
  board: ({ level, pieces }) => ({ ...level, pieces }),
  scene: layingScene,
};
