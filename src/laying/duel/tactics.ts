// What a program sees of a duel, and the two choices that only a duel asks of it: when to fire, and when to block.
import type { Square } from "../../pipes/grid.ts";
import { serves } from "../bot/chart.ts";
import type { Plan } from "../bot/plan.ts";
import { sidesWetBy, trace } from "../flow.ts";
import type { PlayerView } from "../player.ts";
import { chargeOf, SMASHED } from "./gauge.ts";
import type { DuelGame } from "./state.ts";

/** A seat's own board and gauge. */
export interface Sight extends PlayerView {
  /** The marked rocks, each with the tick of this board on which it lands. */
  readonly rocks: readonly { readonly square: Square; readonly landsAt: number }[];
  readonly charge: number;
}

/** A duel has no target, so a player made for levels is always asked for this many more pipes. */
const ALWAYS_WANTED = 8;

export function sightOf({ terms, duellists, startedAt }: DuelGame, seat: number): Sight {
  const { game, incoming } = duellists[seat];
  return {
    ...game,
    level: { ...game.level, target: game.filled.length + ALWAYS_WANTED },
    dealer: { count: game.dealer.count },
    rocks: incoming.map(({ square, landsAt }) => ({ square, landsAt: landsAt - startedAt })),
    charge: chargeOf(terms, duellists[seat]),
  };
}

/** When a program fires: as soon as it can, only when its gauge fires itself, or to smash the rocks sent at it. */
export type Trigger = "at once" | "when full" | "in reply";

export function wouldFire(trigger: Trigger, { charge, rocks, phase }: Sight): boolean {
  if (charge === 0 || phase === "over" || trigger === "when full") return false;
  // A rock or two can be blocked with spare pieces, which saves the charge for a bigger shot.
  return trigger === "at once" || rocks.length > SMASHED;
}

/** The marked square to lay the next piece on at `layingAt`, in place of a plan for it. */
export function blockFor(sight: Sight, plan: Pick<Plan, "square" | "route"> | undefined, layingAt: number) {
  const marked = sight.rocks.filter(({ landsAt }) => landsAt > layingAt).map(({ square }) => square);
  if (marked.length === 0 || !plan) return marked.at(0);
  const { square, route } = plan;
  const place = route.findIndex((passage) => passage.square === square);
  const fits = place >= 0 && serves(sight.queues[0][0], sidesWetBy(route[place]));
  // Only a piece that lengthens the line now is too good to spend.
  if (marked.includes(square) || (fits && place <= trace(sight, sight.head).path.length)) return undefined;
  return marked.find((each) => route.some((passage) => passage.square === each)) ?? marked[0];
}
