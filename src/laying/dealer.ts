import { Random } from "../pipes/random.ts";
import { CROSS, type Mask, shapeOf } from "../pipes/side.ts";
import { PIPES } from "./piece.ts";
import type { Tuning } from "./tuning.ts";

/** What anyone could work out by watching the pieces come. Each list has a number for each of PIPES. */
export interface Count {
  /** How many deals it has been away. */
  readonly away: readonly number[];
  /** How many are left in the deck. */
  readonly deck: readonly number[];
}

export interface Dealer {
  /** The random generator's state. */
  readonly state: number;
  readonly count: Count;
}

export const NOTHING_DEALT: Count = { away: PIPES.map(() => 0), deck: PIPES.map(() => 0) };

export function newDealer(seed: number): Dealer {
  return { state: seed, count: NOTHING_DEALT };
}

/** How likely each of PIPES is, in proportion. */
export function dealWeights({ straightWeight, elbowWeight, crossWeight }: Tuning): number[] {
  return PIPES.map((mask) => (mask === CROSS ? crossWeight : shapeOf(mask) === "elbow" ? elbowWeight : straightWeight));
}

export function deal({ state, count }: Dealer, tuning: Tuning): [Mask, Dealer] {
  const dealing = new Dealing(state, count, tuning);
  const mask = dealing.next();
  return [mask, { state: dealing.random.state, count: { away: dealing.away, deck: dealing.deck } }];
}

/** A dealer that changes in place, because the bot deals thousands of pieces a turn. */
export class Dealing {
  readonly random: Random;
  readonly away: number[];
  /** A deck evens out the luck: one game gets much the same pieces as another. */
  deck: number[];

  constructor(
    state: number,
    count: Count,
    private readonly tuning: Tuning,
  ) {
    this.random = new Random(state);
    this.away = [...count.away];
    this.deck = [...count.deck];
  }

  next(): Mask {
    const { away, tuning } = this;
    if (!this.deck.some((left) => left > 0))
      this.deck = dealWeights(tuning).map((weight) => weight * Math.max(1, tuning.deckSets));
    const dealt = overdue(away, tuning.drought) ?? this.random.weighted(this.deck);
    for (let pipe = 0; pipe < away.length; pipe++) away[pipe] = pipe === dealt ? 0 : away[pipe] + 1;
    // An overdue pipe comes even if the deck has none left.
    if (tuning.deckSets > 0 && this.deck[dealt] > 0) this.deck[dealt]--;
    return PIPES[dealt];
  }
}

/** The places in PIPES of those that the drought bound covers. */
const PROMISED = [...PIPES.keys()].filter((pipe) => PIPES[pipe] !== CROSS);

/**
 * The pipe that must come now to keep the drought bound, if any. Several can near the bound together and only one
 * comes per deal, so a pipe is due once its own wait, plus a deal for each other that has waited as long, reaches it.
 */
function overdue(away: readonly number[], drought: number): number | undefined {
  for (const pipe of PROMISED) {
    // Only for speed: most pipes are nowhere near due.
    if (away[pipe] + PROMISED.length <= drought) continue;
    let ahead = -1;
    for (const other of PROMISED) ahead += Number(away[other] >= away[pipe]);
    if (away[pipe] + ahead >= drought) return PROMISED.reduce((a, b) => (away[b] > away[a] ? b : a));
  }
  return undefined;
}
