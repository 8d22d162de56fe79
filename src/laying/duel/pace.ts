import type { DuelGame } from "./state.ts";

/** Ticks since this round's water started: below zero while the fuse burns. */
function flowed({ level, duellists }: DuelGame): number {
  return duellists[0].game.tick - (level.fuse ?? 0);
}

/** How many times the water has quickened in this round. */
export function quickenings(duel: DuelGame): number {
  return Math.max(0, Math.floor(flowed(duel) / duel.terms.quickenEvery));
}

export function ticksToQuicken(duel: DuelGame): number {
  return (quickenings(duel) + 1) * duel.terms.quickenEvery - flowed(duel);
}

/** The ticks that a seat's pipes take to fill, once the water has quickened so many times. */
export function paceOf({ level, terms }: Pick<DuelGame, "level" | "terms">, seat: number, times: number): number {
  return Math.ceil((level.pace * (100 + terms.slower[seat])) / (100 + terms.quickenBy * times));
}
