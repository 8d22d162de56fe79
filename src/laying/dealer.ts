import { Random, seedOf } from "../pipes/random.ts";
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

/** Where a game's pieces come from: a seed, or a list of them. A seed can be found from a few pieces, and a list cannot. */
export type Deal = number | ListedDeal;

export interface ListedDeal {
  /** One for each part of the game that is dealt afresh: a round of a duel, or a partner. They may grow, but never change. */
  readonly lists: readonly (readonly Mask[])[];
  /** Which of them is dealt from. The first, unless it says otherwise. */
  readonly part?: number;
  /** The piece at a place past the end of a list, while a game online is still being dealt. Without it, dice take over. */
  readonly beyond?: (part: number, place: number) => Mask;
}

/** In a queue, a piece that the server has not told. */
export const UNTOLD: Mask = 0;

export interface Dealer {
  /** The random generator's state. */
  readonly state: number;
  readonly count: Count;
  readonly listed?: ListedDeal;
  /** How many pieces it has dealt. */
  readonly dealt: number;
}

export const NOTHING_DEALT: Count = { away: PIPES.map(() => 0), deck: PIPES.map(() => 0) };

/** The deal for one part of a game, counting from 0. `label` makes the part's seed from the game's. */
export function dealFor(deal: Deal, part: number, label: string): Deal {
  return typeof deal === "number" ? seedOf(`${label} ${deal}`) : { ...deal, part };
}

export function newDealer(deal: Deal): Dealer {
  const fresh = { count: NOTHING_DEALT, dealt: 0 };
  return typeof deal === "number" ? { ...fresh, state: deal } : { ...fresh, state: deal.part ?? 0, listed: deal };
}

export function listedAt({ lists, part = 0, beyond }: ListedDeal, place: number): Mask | undefined {
  return lists[part]?.[place] ?? beyond?.(part, place);
}

/** How likely each of PIPES is, in proportion. */
export function dealWeights({ straightWeight, elbowWeight, crossWeight }: Tuning): number[] {
  return PIPES.map((mask) => (mask === CROSS ? crossWeight : shapeOf(mask) === "elbow" ? elbowWeight : straightWeight));
}

export function deal({ state, count, listed, dealt }: Dealer, tuning: Tuning): [Mask, Dealer] {
  const dealing = new Dealing(state, count, tuning);
  const given = listed && listedAt(listed, dealt);
  const mask = given === UNTOLD ? given : given ? dealing.take(PIPES.indexOf(given)) : dealing.next();
  const counted = { away: dealing.away, deck: dealing.deck };
  return [mask, { state: dealing.random.state, count: counted, listed, dealt: dealt + 1 }];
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

  /** `dice` stand in for its own. */
  next(dice: Pick<Random, "weighted"> = this.random): Mask {
    this.refill();
    return this.take(overdue(this.away, this.tuning.drought) ?? dice.weighted(this.deck));
  }

  /** Deals the pipe at this place in PIPES. */
  take(dealt: number): Mask {
    const { away, tuning } = this;
    this.refill();
    for (let pipe = 0; pipe < away.length; pipe++) away[pipe] = pipe === dealt ? 0 : away[pipe] + 1;
    // An overdue pipe comes even if the deck has none left.
    if (tuning.deckSets > 0 && this.deck[dealt] > 0) this.deck[dealt]--;
    return PIPES[dealt];
  }

  private refill(): void {
    if (this.deck.some((left) => left > 0)) return;
    this.deck = dealWeights(this.tuning).map((weight) => weight * Math.max(1, this.tuning.deckSets));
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
