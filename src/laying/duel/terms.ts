import { ticksOf } from "../../pipes/ticks.ts";
import { otherSeat, type Pair, pairOf } from "../pair.ts";

/** Every number that shapes a duel, beyond those of its level. */
export interface Terms {
  readonly roundsToWin: number;
  /** Every `quickenEvery` ticks of flow, the water gains `quickenBy` per cent of its first speed. */
  readonly quickenEvery: number;
  readonly quickenBy: number;
  /** The ticks for which a rock is shown before it lands. */
  readonly warning: number;
  /** A link-up earns a rock for every so many pipes that it joins. */
  readonly joinsPerRock: number;
  /** The rocks that a cross filled both ways earns. */
  readonly crossRocks: number;
  /** The handicap: how much longer each seat's pipes take to fill, in per cent. */
  readonly slower: Pair<number>;
  /** The most rocks that each seat sends at a time. At 0 its good play only cancels. */
  readonly mostRocks: Pair<number>;
}

export const USUAL_TERMS: Terms = {
  roundsToWin: 2,
  quickenEvery: ticksOf(10),
  quickenBy: 40,
  warning: ticksOf(4),
  joinsPerRock: 2,
  crossRocks: 2,
  slower: [0, 0],
  mostRocks: [3, 3],
};

export const MOST_HANDICAP = 3;

/** Each step slows one seat's water and spares it a rock. Steps above 0 help the second seat, and below 0 the first. */
export function handicapped(steps: number): Terms {
  const help = pairOf((seat) => Math.max(0, seat === 0 ? -steps : steps));
  return {
    ...USUAL_TERMS,
    slower: pairOf((seat) => 35 * help[seat]),
    mostRocks: pairOf((seat) => USUAL_TERMS.mostRocks[seat] - help[otherSeat(seat)]),
  };
}
