import { pairOf, SEATS } from "../pair.ts";
import type { Tally } from "../score.ts";
import { type Award, award, credit, scoreOf } from "../score.ts";
import type { LayingGame, LayingOutcome } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import type { SharedEvent, SharedGame } from "./state.ts";

/**
 * Scores the water's progress for two who play against each other. A pipe pays whoever laid it, and dry pipe costs its
 * owner. What the whole line would earn goes to neither.
 */
export function payOwners(before: SharedGame, flowed: LayingOutcome, events: SharedEvent[]): SharedGame {
  const { game } = flowed;
  let { tallies } = before;
  const pay = (owner: number | undefined, awards: readonly Award[]) => {
    const earlier = tallies;
    tallies = pairOf((seat) => (seat === owner ? credit(earlier[seat], awards) : earlier[seat]));
  };
  for (const event of flowed.events) {
    if (event.type === "filled" || event.type === "crossed") {
      const { owner } = game.pieces[event.square];
      pay(owner, event.awards);
      events.push(owner === undefined ? { ...event, awards: [] } : { ...event, seat: owner });
    } else if (event.type === "leaked" || event.type === "drained") {
      const { tuning } = game.level;
      const dry = pairOf((seat) => dryPipesOf(game, seat));
      // Both debts are reckoned before either is passed on, so that neither seat gains by going first.
      const unpaid = pairOf((seat) => unpaidAwards(tuning, tallies[seat], tuning.unusedCost * dry[seat]));
      for (const seat of SEATS) pay(seat, award("unused", -tuning.unusedCost, dry[seat]));
      for (const seat of SEATS) pay(1 - seat, unpaid[seat]);
      events.push({ ...event, awards: [] });
    } else if (event.type === "released") events.push(event);
  }
  return { ...before, ...game, cleared: false, tallies, tally: tallies[0] };
}

/** What a rival gets of a cost. A score stops at zero, so without this a player who had nothing could spoil for free. */
export function unpaidAwards({ unpaidToRival }: Tuning, payer: Tally, cost: number): Award[] {
  return unpaidToRival ? award("unpaid", Math.max(0, cost - scoreOf(payer))) : [];
}

function dryPipesOf({ pieces, wet }: LayingGame, seat: number): number {
  return pieces.filter(({ owner }, square) => owner === seat && !wet[square]).length;
}
