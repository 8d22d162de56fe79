import { ticksOf } from "../../pipes/ticks.ts";
import { type Pair, pairOf } from "../pair.ts";

/** Every number that shapes a duel, beyond those of its level. */
export interface Terms {
  /** With more than two it is Last one dry, which has one round. */
  readonly seats: number;
  readonly roundsToWin: number;
  /** Every `quickenEvery` ticks of flow, the water gains `quickenBy` per cent. */
  readonly quickenEvery: number;
  readonly quickenBy: number;
  /** The ticks for which a rock is marked on its square before it lands. */
  readonly warning: number;
  /** How many full pipes stay behind the water. Older ones drain and clear. */
  readonly trail: number;
  /** A loose pipe rusts away once this many more pieces have been laid. */
  readonly rust: number;
  /** The ticks by which a rock that lands shoves the water on. */
  readonly shove: number;
  /** The pressure that makes one charge, and the charges that fill the gauge. */
  readonly chargeCost: number;
  readonly fullGauge: number;
  /** The handicap of the first two seats: how much longer their pipes take to fill, in per cent. */
  readonly slower: Pair<number>;
  /** And how many rocks of each shot they are spared. */
  readonly shields: Pair<number>;
  /** Only a duel by the rules of release 1.0 has these. It has no gauge, and its pipes never drain or rust. */
  readonly classic?: ClassicTerms;
}

export interface ClassicTerms {
  /** A link-up earns a rock for every so many pipes that it joins. */
  readonly joinsPerRock: number;
  /** The rocks that a cross filled both ways earns. */
  readonly crossRocks: number;
  /** The most rocks that each seat sends at a time. At 0 its good play only cancels. */
  readonly mostRocks: Pair<number>;
}

export const USUAL_TERMS: Terms = {
  seats: 2,
  roundsToWin: 2,
  quickenEvery: ticksOf(10),
  quickenBy: 24,
  warning: ticksOf(4),
  trail: 12,
  rust: 12,
  shove: ticksOf(2),
  chargeCost: 3,
  fullGauge: 4,
  slower: [0, 0],
  shields: [0, 0],
};

export const CLASSIC_TERMS: Terms & { readonly classic: ClassicTerms } = {
  ...USUAL_TERMS,
  quickenBy: 40,
  shove: 0,
  classic: { joinsPerRock: 2, crossRocks: 2, mostRocks: [3, 3] },
};

export const MOST_SEATS = 32;

/**
 * Nothing that one seat does reaches another's board or gauge sooner than this. So over a network a player's own moves
 * can be shown at once, and news of a rival's that comes late takes none of them back.
 */
export const NOTICE = ticksOf(2);

export const MOST_HANDICAP = 3;

/** What each step of help gives: per cent more time for a pipe, and rocks off each shot. */
const STEP = { slower: 35, shield: 2 };

/** Steps above 0 help the second seat, and below 0 the first. */
export function handicapped(steps: number): Terms {
  const help = pairOf((seat) => Math.max(0, seat === 0 ? -steps : steps));
  const slower = pairOf((seat) => STEP.slower * help[seat]);
  return { ...USUAL_TERMS, slower, shields: pairOf((seat) => STEP.shield * help[seat]) };
}

/** About how many steps of help a seat has. */
export function helpFor({ slower }: Terms, seat: number): number {
  return Math.ceil((slower[seat] ?? 0) / STEP.slower);
}
