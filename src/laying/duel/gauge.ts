// Good play builds pressure, pressure makes charges, and charges are fired as rocks.
import type { LayingEvent, LayingGame } from "../state.ts";
import type { Duellist, SeatTurn, Strike } from "./state.ts";
import type { Terms } from "./terms.ts";

/** A link-up adds a unit of pressure for each pipe that it joins. A cross or a bonus pipe adds this much. */
const FEAT = 3;

/** How many of the rocks marked on its own board each charge of a shot smashes. */
export const SMASHED = 2;

/** The good play among what has happened on a board. */
export function strikesIn({ pieces }: LayingGame, happened: readonly LayingEvent[]): Strike[] {
  return happened.flatMap((event): Strike[] => {
    if (event.type === "linked") return [{ square: event.square, by: "link-up", worth: event.ahead.length }];
    if (event.type === "crossed") return [{ square: event.square, by: "cross", worth: FEAT }];
    const bonus = event.type === "filled" && pieces[event.square].kind === "bonus";
    return bonus ? [{ square: event.square, by: "bonus", worth: FEAT }] : [];
  });
}

export function chargeOf({ chargeCost }: Terms, { pressure }: Pick<Duellist, "pressure">): number {
  return Math.floor(pressure / chargeCost);
}

/** The first charge of a shot is one rock, and each further charge is two. */
export function rocksFor(charge: number): number {
  return Math.max(0, 2 * charge - 1);
}

/** Adds a strike to the gauge, which fires by itself once it is full. */
export function charged(before: Duellist, strike: Strike, now: SeatTurn): Duellist {
  const { terms } = now.duel;
  let after = { ...before, pressure: before.pressure + strike.worth };
  const charges = chargeOf(terms, after) - chargeOf(terms, before);
  now.events.push({ type: "charged", seat: now.seat, strike, charges });
  while (chargeOf(terms, after) >= terms.fullGauge) after = fire(after, now);
  return after;
}

/** Spends the whole charges. What is left over stays in the gauge. */
export function fire(duellist: Duellist, { duel: { terms }, seat, events }: SeatTurn): Duellist {
  const spent = Math.min(terms.fullGauge, chargeOf(terms, duellist));
  if (spent === 0) return duellist;
  const rocks = rocksFor(spent);
  const incoming = [...duellist.incoming];
  const targets = incoming.splice(0, SMASHED * spent).map(({ square }) => square);
  events.push({ type: "fired", seat, rocks });
  if (targets.length > 0) events.push({ type: "cancelled", seat, targets });
  const pressure = duellist.pressure - spent * terms.chargeCost;
  return { ...duellist, pressure, incoming, fired: [...duellist.fired, rocks] };
}
