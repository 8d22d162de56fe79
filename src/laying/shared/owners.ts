import { pairOf, SEATS } from "../pair.ts";
import { type Award, award, credit } from "../score.ts";
import type { LayingGame, LayingOutcome } from "../state.ts";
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
      for (const seat of SEATS) pay(seat, award("unused", -game.level.tuning.unusedCost, dryPipesOf(game, seat)));
      events.push({ ...event, awards: [] });
    } else if (event.type === "released") events.push(event);
  }
  return { ...before, ...game, cleared: false, tallies, tally: tallies[0] };
}

function dryPipesOf({ pieces, wet }: LayingGame, seat: number): number {
  return pieces.filter(({ owner }, square) => owner === seat && !wet[square]).length;
}
