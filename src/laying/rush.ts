import { area, squareAt } from "../pipes/grid.ts";
import { Random, seedOf } from "../pipes/random.ts";
import { NORTH } from "../pipes/side.ts";
import { ticksOf } from "../pipes/ticks.ts";
import type { Level } from "./level.ts";
import { EMPTY, type Piece } from "./piece.ts";
import { layOut } from "./rush/layout.ts";
import { STAGES } from "./rush/stages.ts";
import { PLANNING_TUNING, type Tuning, USUAL_TUNING } from "./tuning.ts";

/** Past the last stage a run goes round these last ones again, each time quicker. */
const LAP = 8;

/** The `number`th level of a run, counting from 1. */
export function rushLevel(seed: string, number: number): Level {
  const beyond = Math.max(0, number - STAGES.length);
  const stage = STAGES[beyond === 0 ? number - 1 : STAGES.length - LAP + ((beyond - 1) % LAP)];
  const laps = Math.ceil(beyond / LAP);
  // Each lap takes a fifth off at first, and the water never gets more than three times as quick.
  const hurried = (seconds: number) => Math.round((ticksOf(seconds) * (laps + 7)) / (3 * laps + 7));
  return {
    mode: "rush",
    ...(beyond === 0 && { note: stage.note }),
    ...layOut(stage, new Random(seedOf(`rush ${number} ${seed}`))),
    target: stage.target,
    fuse: hurried(stage.fuse),
    pace: hurried(stage.pace),
    tuning: USUAL_TUNING,
  };
}

/** Every pipe pays alike. Pieces that only prop others up are no waste, and there is nothing to gain by haste. */
const BONUS_TUNING: Tuning = {
  ...PLANNING_TUNING,
  pipePoints: 300,
  extraPipePoints: 300,
  tidyMost: 1,
  earlyPoints: 0,
};

export function bonusLevel(seed: string): Level {
  const grid = { width: 8, height: 7, wrap: false };
  const { width, height } = grid;
  const source = squareAt(grid, 2 + new Random(seedOf(`bonus ${seed}`)).below(width - 4), height - 1);
  return {
    mode: "rush",
    grid,
    pieces: Array<Piece>(area(grid)).fill(EMPTY).with(source, { kind: "source", mask: NORTH }),
    target: area(grid) - 1,
    fuse: ticksOf(20),
    pace: ticksOf(1.2),
    drop: true,
    tuning: BONUS_TUNING,
  };
}
