import { Random } from "../pipes/random.ts";
import { CROSS, type Mask, shapeOf } from "../pipes/side.ts";
import { PIPES } from "./piece.ts";
import type { Tuning } from "./tuning.ts";

export interface Dealer {
  /** The random generator's state. */
  readonly state: number;
  /** For each of PIPES, how many deals it has been away. */
  readonly away: readonly number[];
}

export function newDealer(seed: number): Dealer {
  return { state: seed, away: PIPES.map(() => 0) };
}

/** How likely each of PIPES is, in proportion. */
export function dealWeights({ straightWeight, elbowWeight, crossWeight }: Tuning): number[] {
  return PIPES.map((mask) => (mask === CROSS ? crossWeight : shapeOf(mask) === "elbow" ? elbowWeight : straightWeight));
}

export function deal({ state, away }: Dealer, tuning: Tuning): [Mask, Dealer] {
  const random = new Random(state);
  const dealt = overdue(away, tuning.drought) ?? random.weighted(dealWeights(tuning));
  return [PIPES[dealt], { state: random.state, away: away.map((deals, pipe) => (pipe === dealt ? 0 : deals + 1)) }];
}

/**
 * The pipe that must come now to keep the drought bound, if any. Several can near the bound together and only one
 * comes per deal, so a pipe is due once its own wait, plus a deal for each that has waited longer, reaches the bound.
 */
function overdue(away: readonly number[], drought: number): number | undefined {
  const waiting = [...PIPES.keys()].filter((pipe) => PIPES[pipe] !== CROSS).sort((a, b) => away[b] - away[a]);
  return waiting.some((pipe, ahead) => away[pipe] + ahead >= drought) ? waiting[0] : undefined;
}
